package dev.hotcart.runtime.history;

import dev.hotcart.api.World;
import dev.hotcart.runtime.data.Tape;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.world.Simulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keyframes of the last minute, oldest first, in bounded memory. */
final class Keyframes {
    /** How far back history reaches, in ticks. */
    static final int SPAN = 60 * World.TICKS_PER_SECOND;

    /** Beyond either limit keyframes are thinned out, which makes rewinds slower and no shorter. */
    private static final long MOST_BYTES =
            Math.min(64L << 20, Runtime.getRuntime().maxMemory() / 8);

    private static final int MOST = 200;

    /** However large the world, this many are kept. */
    private static final int FEWEST = 4;

    private final List<Keyframe> frames = new ArrayList<>();
    private @Nullable Keyframe spare;

    /** Copies the world into a keyframe that is not yet part of history. */
    Keyframe capture(Simulation simulation) {
        return capture(simulation, Long.MAX_VALUE);
    }

    /** The same, unless the world is larger than so many bytes, which is a {@link Tape.Overflow}. */
    Keyframe capture(Simulation simulation, long mostBytes) {
        Keyframe frame = blank(simulation, frames.isEmpty() ? null : latest().snapshot);
        frame.snapshot.take(simulation.state(), mostBytes);
        return frame;
    }

    /** The same, but the copying is left for later. Add it at once, so that {@link #finish} knows of it. */
    Keyframe captureLater(Simulation simulation) {
        Keyframe frame = blank(simulation, null);
        frame.snapshot.takeLater(simulation.state());
        return frame;
    }

    /** Makes the copy that has been left for later, so that the world may change. */
    void finish() {
        if (!frames.isEmpty()) {
            latest().snapshot.finish();
        }
    }

    private Keyframe blank(Simulation simulation, @Nullable Snapshot asLargeAs) {
        finish();
        Keyframe frame = spare;
        if (frame == null) {
            frame = new Keyframe(
                    simulation.level(), asLargeAs == null ? new Snapshot() : asLargeAs.withRoomForAsMuch());
        }
        spare = null;
        frame.tick = simulation.world().tick();
        frame.level = simulation.level();
        return frame;
    }

    void add(Keyframe frame, long position, Schedule schedule, boolean barrier, boolean continuous) {
        frame.place(position, schedule);
        frame.barrier = barrier;
        boolean replaces = !frames.isEmpty() && latest().position == position;
        frame.continuous = continuous
                && (!replaces || (latest().continuous && latest().snapshot.matches(frame.snapshot)));
        dropAfter(position - 1);
        frames.add(frame);
        while (frames.size() > 1 && frames.get(1).tick <= frame.tick - SPAN) {
            recycle(frames.remove(0));
        }
        while (frames.size() > MOST || (frames.size() > FEWEST && bytes() > MOST_BYTES)) {
            thin();
        }
    }

    private long bytes() {
        long bytes = 0;
        for (int i = 0; i < frames.size(); i++) {
            bytes += frames.get(i).snapshot.size();
        }
        return bytes;
    }

    /** Drops the keyframe whose neighbours are closest together. */
    private void thin() {
        int best = 1;
        for (int i = 2; i < frames.size() - 1; i++) {
            if (gapWithout(i) < gapWithout(best)) {
                best = i;
            }
        }
        Keyframe dropped = frames.remove(best);
        Keyframe before = frames.get(best - 1);
        before.reach = Math.min(before.reach, dropped.barrier ? dropped.position - 1 : dropped.reach);
        recycle(dropped);
    }

    private long gapWithout(int index) {
        return frames.get(index + 1).position - frames.get(index - 1).position;
    }

    void dropAfter(long position) {
        while (!frames.isEmpty() && latest().position > position) {
            recycle(frames.remove(frames.size() - 1));
        }
    }

    void recycle(Keyframe frame) {
        if (!frame.lent) {
            spare = frame;
        }
    }

    /** Oldest first. */
    List<Keyframe> all() {
        return Collections.unmodifiableList(frames);
    }

    void replaceAll(List<Keyframe> others) {
        dropAfter(-1);
        frames.addAll(others);
    }

    /**
     * The earliest keyframe within some ticks from which the latest can be reached by steps alone, under one schedule. Faults are
     * looked into from there.
     */
    Keyframe unbrokenSince(long tick) {
        int index = frames.size() - 1;
        while (index > 0
                && !frames.get(index).barrier
                && frames.get(index - 1).tick >= tick
                && frames.get(index - 1).reach >= frames.get(index).position) {
            index--;
        }
        return frames.get(index);
    }

    Keyframe oldest() {
        return frames.get(0);
    }

    Keyframe latest() {
        return frames.get(frames.size() - 1);
    }

    /** Those at or before a position, latest first. */
    List<Keyframe> upTo(long position) {
        List<Keyframe> earlier = new ArrayList<>(
                frames.stream().filter(frame -> frame.position <= position).toList());
        Collections.reverse(earlier);
        return earlier;
    }
}
