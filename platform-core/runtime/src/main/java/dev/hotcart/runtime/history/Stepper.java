package dev.hotcart.runtime.history;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.schedule.Library;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.state.Migration;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.world.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Moves the world for the {@link Timeline}: forwards by a step, or to a keyframe and on from there. It collects what the view must hear. */
final class Stepper {
    private final Simulation simulation;
    private final Keyframes keyframes;
    private final StepLog log;
    private final Consumer<Step.Edit> editor;
    private final Consumer<Problem> failedJourneys;
    private final List<Object> watched = new ArrayList<>();
    private int cuts;

    Stepper(
            Simulation simulation,
            Keyframes keyframes,
            StepLog log,
            Consumer<Step.Edit> editor,
            Consumer<Problem> failedJourneys) {
        this.simulation = simulation;
        this.keyframes = keyframes;
        this.log = log;
        this.editor = editor;
        this.failedJourneys = failedJourneys;
    }

    void take(Step step, boolean live) {
        if (step instanceof Step.Tick tick) {
            simulation.tick(tick.actions());
        } else {
            simulation.edit(() -> editor.accept((Step.Edit) step));
        }
        hear(live);
    }

    /** Returns whether the latest step asked for another level or provider, after which it cannot be repeated from memory alone. */
    boolean travel(boolean live) {
        boolean jumps = simulation.isLeaving();
        Runnable journey = simulation.takeJourney();
        if (journey == null) {
            return false;
        }
        try {
            whole(journey);
            hear(live);
            cuts += jumps ? 1 : 0;
        } catch (Problem problem) {
            failedJourneys.accept(problem);
        }
        return true;
    }

    void hear(boolean live) {
        List<Object> events = simulation.watched();
        for (int i = 0; live && i < events.size(); i++) {
            watched.add(events.get(i));
        }
        events.clear();
    }

    void travelTo(Keyframe frame, Schedule schedule, long position) {
        keyframes.finish();
        simulation.restore(frame.snapshot, frame.level, schedule);
        for (long at = frame.position; at < position; at++) {
            take(log.at(at), false);
            travel(false);
        }
        simulation.takeWarnings();
    }

    /** Goes to a keyframe, and on towards a position as far as the code of then is still there. */
    void land(Keyframe frame, long target, Schedule present) {
        Schedule now = present.in(frame.level);
        Library then = present.library().subset(frame.code).orElse(null);
        long position = then == null || keyframes.upTo(target).get(0) != frame ? frame.position : target;
        if (then == null || (then == present.library() && frame.switches.equals(present.switches()))) {
            travelTo(frame, now, position);
        } else {
            travelTo(frame, new Schedule(then, frame.switches, frame.level), position);
            State state = new Migration(now.library().worldData()).retype(simulation.state());
            simulation.restore(state, frame.level, now);
        }
        hear(false);
        frame.reach = Long.MAX_VALUE;
        keyframes.dropAfter(position);
        log.seek(position);
    }

    /** Makes a change that history cannot repeat, and takes it back if it fails. */
    void whole(Runnable change) {
        Keyframe before = keyframes.capture(simulation);
        try {
            whole(before, change);
        } finally {
            keyframes.recycle(before);
        }
    }

    void whole(Keyframe before, Runnable change) {
        Schedule schedule = simulation.schedule();
        try {
            change.run();
        } catch (RuntimeException e) {
            travelTo(before, schedule, before.position);
            throw e;
        }
    }

    List<Object> watched() {
        return watched;
    }

    /** Notes that the world has jumped. */
    void cut() {
        cuts++;
    }

    int cuts() {
        return cuts;
    }
}
