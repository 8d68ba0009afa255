package dev.hotcart.runtime.history;

import dev.hotcart.runtime.state.Sharing;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.world.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * History as it stood before the first of some rewinds. It lets a seek forwards land exactly where play was, and a replay be
 * compared with what was played. Anything new that happens ends it.
 */
final class Played {
    private final List<Keyframe> frames;
    private final List<Sharing> sharing;

    /** Whether the world is still on the course that was played. */
    private boolean onCourse;

    Played(Keyframes keyframes, Simulation simulation, long cursor) {
        frames = new ArrayList<>(keyframes.all().stream().map(Keyframe::share).toList());
        if (keyframes.latest().position < cursor) {
            Keyframe end = keyframes.capture(simulation);
            end.place(cursor, simulation.schedule());
            end.barrier = false;
            end.continuous = true;
            frames.add(end);
        }
        sharing = Sharing.in(simulation.state());
    }

    /** Copies of the keyframes whose steps are still known. */
    List<Keyframe> frames(StepLog log) {
        return frames.stream()
                .filter(frame -> frame.position >= log.start())
                .map(Keyframe::share)
                .toList();
    }

    /** The objects that were in two places, which no copy of the world shows. */
    List<Sharing> sharing() {
        return sharing;
    }

    void landed() {
        onCourse = true;
    }

    /** The stretch that a replay has just ended, if it ran as it was played and yet gave another world. */
    Optional<Stretch> divergence(Simulation simulation, StepLog log) {
        for (int i = 1; onCourse && i < frames.size(); i++) {
            Keyframe from = frames.get(i - 1);
            Keyframe to = frames.get(i);
            if (to.position == log.cursor() && from.position >= log.start()) {
                boolean comparable = to.continuous && from.reach >= to.position && from.ranUnder(simulation.schedule());
                onCourse = comparable && Snapshot.of(simulation.state()).matches(to.snapshot);
                return comparable && !onCourse
                        ? Optional.of(from.until(to.position, log, to.snapshot))
                        : Optional.empty();
            }
        }
        return Optional.empty();
    }
}
