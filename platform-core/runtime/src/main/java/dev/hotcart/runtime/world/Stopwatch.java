package dev.hotcart.runtime.world;

import dev.hotcart.api.World;
import dev.hotcart.runtime.registry.Part;
import java.util.HashMap;
import java.util.Map;

/** Times each system, but only for a while after somebody has asked. The world never reads it. */
public final class Stopwatch {
    private static final int TICKS_PER_ASKING = 2 * World.TICKS_PER_SECOND;

    /** The weight of the latest tick in the running average. */
    private static final double WEIGHT = 0.05;

    private final Map<String, Double> nanos = new HashMap<>();
    private int ticksLeft;

    /** The running average of a system's time, with its events' handlers, in nanoseconds. It is 0 until measured. */
    public double average(Part system) {
        return nanos.getOrDefault(key(system), 0.0);
    }

    /** Measures the next two seconds of ticks. */
    public void wind() {
        ticksLeft = TICKS_PER_ASKING;
    }

    /** Whether to measure the tick that begins. */
    boolean beginTick() {
        if (ticksLeft == 0) {
            return false;
        }
        ticksLeft--;
        return true;
    }

    void add(Part system, long elapsed) {
        nanos.merge(key(system), (double) elapsed, (average, latest) -> average + WEIGHT * (latest - average));
    }

    private static String key(Part system) {
        return system.place().key() + " " + system.author().id();
    }
}
