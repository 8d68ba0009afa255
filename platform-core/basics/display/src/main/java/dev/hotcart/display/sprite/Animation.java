package dev.hotcart.display.sprite;

import dev.hotcart.api.World;
import dev.hotcart.api.asset.Aseprite.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The frames of a tag in the order they play. It loops, or repeats some times and then holds its last frame. */
public final class Animation {
    /** The number of repeats that Aseprite gives a tag that never ends. */
    static final int FOREVER = 0;

    private final List<Frame> cycle;
    /** When each frame of the cycle begins, in milliseconds, and lastly when the cycle ends. */
    private final long[] starts;

    private final boolean loops;
    private final long millis;

    /** As in Aseprite, each leg of a ping-pong is one repeat, and the frame that it turns on is shown once. */
    Animation(List<Frame> frames, Direction direction, int repeats) {
        boolean bounces = bounces(direction) && frames.size() > 1;
        cycle = order(frames, direction);
        starts = new long[cycle.size() + 1];
        for (int i = 0; i < cycle.size(); i++) {
            starts[i + 1] = starts[i] + cycle.get(i).millis();
        }
        loops = repeats == FOREVER;
        long steps = bounces ? 1 + repeats * (frames.size() - 1L) : (long) repeats * frames.size();
        millis = loops ? cycleMillis() : steps / cycle.size() * cycleMillis() + starts[(int) (steps % cycle.size())];
    }

    /** The frame that shows after playing for some ticks. */
    public Frame after(double ticks) {
        long elapsed = (long) Math.floor(ticks * 1000 / World.TICKS_PER_SECOND);
        long played = loops ? elapsed : Math.max(0, Math.min(elapsed, millis - 1));
        int found = Arrays.binarySearch(starts, Math.floorMod(played, cycleMillis()));
        return cycle.get(found >= 0 ? found : -found - 2);
    }

    /** How many ticks it takes to reach its end, or to loop once. */
    public int ticks() {
        return (int) Math.ceil((double) millis * World.TICKS_PER_SECOND / 1000);
    }

    /** A frame by its place in the playing order. Past the end it loops or holds, as time does. */
    Frame frame(int index) {
        return cycle.get(loops ? index % cycle.size() : Math.min(index, cycle.size() - 1));
    }

    private long cycleMillis() {
        return starts[cycle.size()];
    }

    private static boolean bounces(Direction direction) {
        return direction == Direction.PINGPONG || direction == Direction.PINGPONG_REVERSE;
    }

    private static List<Frame> order(List<Frame> frames, Direction direction) {
        List<Frame> cycle = new ArrayList<>(frames);
        if (direction == Direction.REVERSE || direction == Direction.PINGPONG_REVERSE) {
            Collections.reverse(cycle);
        }
        if (bounces(direction)) {
            for (int i = frames.size() - 2; i > 0; i--) {
                cycle.add(cycle.get(i));
            }
        }
        return List.copyOf(cycle);
    }
}
