package dev.hotcart.runtime.past;

import dev.hotcart.runtime.world.Simulation;
import java.util.function.Supplier;

/** A path that is followed through the past. */
@FunctionalInterface
public interface Question {
    /** What reads the path in one world. It is asked very often, so it must be quick while nothing changes. */
    Supplier<Reading> in(Simulation world);
}
