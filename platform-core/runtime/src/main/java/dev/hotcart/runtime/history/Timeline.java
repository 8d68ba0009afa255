package dev.hotcart.runtime.history;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.save.FormatOne;
import dev.hotcart.runtime.save.SaveFile;
import dev.hotcart.runtime.schedule.Library;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.state.Migration;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.world.Fault;
import dev.hotcart.runtime.world.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Every change to the world goes through here, and either happens whole or not at all. When a method throws a {@link
 * Problem} or a {@link Fault}, the world is as it was before the call.
 */
public final class Timeline {
    private static final Logger LOG = LoggerFactory.getLogger(Timeline.class);

    /** Steps between keyframes: the most that an undo or a rewind replays. */
    private static final int KEYFRAME_STEPS = 60;

    private final Simulation simulation;
    private final Consumer<Step.Edit> editor;
    private final Keyframes keyframes = new Keyframes();
    private final StepLog log = new StepLog();
    private final List<Object> watched = new ArrayList<>();
    private final Consumer<Problem> failedJourneys;

    private Step.Tick lastTick = new Step.Tick(List.of());
    private boolean recording = true;
    private int cuts;

    /** The position that an undo could not get back to, because the faulty code would not repeat itself. */
    private long owed;

    /**
     * Begins history with the simulation as it is.
     *
     * @param editor carries out an edit under the present code
     * @param failedJourneys is told when the next level cannot be loaded
     */
    public Timeline(Simulation simulation, Consumer<Step.Edit> editor, Consumer<Problem> failedJourneys) {
        this.simulation = simulation;
        this.editor = editor;
        this.failedJourneys = failedJourneys;
        keyframe(true);
    }

    /** Stops keeping history, to measure what it costs. No tick can be undone or rewound afterwards. */
    public void stopRecording() {
        recording = false;
    }

    /** Runs a new tick, in place of any rewound future. */
    public void tick(List<String> actions) {
        if (!Step.Tick.sameActions(lastTick.actions(), actions)) {
            lastTick = new Step.Tick(List.copyOf(actions));
        }
        boolean travelled = attempt(lastTick, true);
        if (recording) {
            log.dropFuture();
            log.insert(lastTick);
            afterStep(travelled);
        }
    }

    /** Makes an edit. A rewound future stays, and can be replayed after it. */
    public void edit(Step.Edit edit) {
        boolean travelled = attempt(edit, true);
        log.insert(edit);
        afterStep(travelled);
    }

    public boolean hasFuture() {
        return log.hasFuture();
    }

    /** How many rewound ticks can be replayed. */
    public long ticksAhead() {
        return log.ticksAhead();
    }

    /** Takes the next rewound step again, silently, under the present code and tunables. */
    public void replayStep() {
        Step step = log.at(log.cursor());
        try {
            boolean travelled = attempt(step, false);
            log.seek(log.cursor() + 1);
            afterStep(travelled);
        } catch (Problem problem) {
            LOG.warn("An edit no longer applies, and is left out of the replay: {}", problem.getMessage());
            log.skip();
        }
    }

    /** Replays what an undo had to leave out. Call it once the faulty bundle is out of the schedule. */
    public void catchUp() {
        while (log.cursor() < owed && log.hasFuture()) {
            replayStep();
        }
        owed = 0;
    }

    private boolean attempt(Step step, boolean live) {
        int heard = watched.size();
        try {
            return perform(step, live);
        } catch (RuntimeException e) {
            watched.subList(heard, watched.size()).clear();
            undo();
            throw e;
        }
    }

    /** Returns whether the step asked for another level, after which it cannot be repeated from memory alone. */
    private boolean perform(Step step, boolean live) {
        if (step instanceof Step.Tick tick) {
            simulation.tick(tick.actions());
        } else {
            performEdit((Step.Edit) step);
        }
        hear(live);
        Runnable journey = simulation.takeJourney();
        if (journey == null) {
            return false;
        }
        try {
            whole(journey);
            hear(live);
            cuts++;
        } catch (Problem problem) {
            failedJourneys.accept(problem);
        }
        return true;
    }

    private void performEdit(Step.Edit edit) {
        simulation.edit(() -> editor.accept(edit));
    }

    private void hear(boolean live) {
        List<Object> events = simulation.watched();
        for (int i = 0; live && i < events.size(); i++) {
            watched.add(events.get(i));
        }
        events.clear();
    }

    private void afterStep(boolean barrier) {
        if (barrier || log.cursor() - keyframes.latest().position >= KEYFRAME_STEPS) {
            keyframe(barrier);
        }
    }

    private void keyframe(boolean barrier) {
        keep(keyframes.capture(simulation), barrier);
    }

    private void keep(Keyframe frame, boolean barrier) {
        keyframes.add(frame, log.cursor(), simulation.schedule(), barrier);
        log.dropBefore(keyframes.oldest().position);
    }

    /** Returns to the last completed step. */
    private void undo() {
        if (!recording) {
            return;
        }
        Keyframe frame = keyframes.latest();
        Schedule schedule = simulation.schedule();
        try {
            travelTo(frame, schedule, log.cursor());
        } catch (Fault | Problem unrepeatable) {
            travelTo(frame, schedule, frame.position);
            owed = Math.max(owed, log.cursor());
            log.seek(frame.position);
        }
    }

    private void travelTo(Keyframe frame, Schedule schedule, long position) {
        simulation.restore(
                new Migration(schedule.library().worldData()).restore(frame.snapshot), frame.level, schedule);
        for (long at = frame.position; at < position; at++) {
            perform(log.at(at), false);
        }
        simulation.takeWarnings();
    }

    /** Makes a change that history cannot repeat, and takes it back if it fails. */
    private void whole(Runnable change) {
        Keyframe before = keyframes.capture(simulation);
        try {
            whole(before, change);
        } finally {
            keyframes.recycle(before);
        }
    }

    private void whole(Keyframe before, Runnable change) {
        Schedule schedule = simulation.schedule();
        try {
            change.run();
        } catch (RuntimeException e) {
            travelTo(before, schedule, before.position);
            throw e;
        }
    }

    /** Starts a fresh world on a level, with no past. */
    public void start(TiledMap level, long seed) {
        whole(() -> simulation.start(level, simulation.schedule().switches().withoutOverrides(), seed));
        hear(true);
        forget();
    }

    /** Goes to a level between two ticks, as {@link Simulation#reload} does. The past stays, on the old level. */
    public void travel(TiledMap level, Entity traveller, Set<String> alsoKept) {
        whole(() -> simulation.reload(level, traveller, alsoKept));
        hear(true);
        cuts++;
        log.dropFuture();
        keyframe(true);
    }

    /** Replaces the world with a saved one, and returns the fields that had no place in it. */
    public Set<String> load(SaveFile save, TiledMap level) {
        Schedule present = simulation.schedule();
        Schedule schedule = new Schedule(present.library(), present.switches(), level);
        Migration migration = new Migration(present.library().worldData());
        Snapshot pristine = save.pristine();
        State state = migration.restore(pristine == null ? FormatOne.upgrade(save.world(), level) : save.world());
        whole(() -> {
            if (pristine == null) {
                simulation.restore(state, level, schedule);
                simulation.arriveHere();
            } else if (level.fingerprint().equals(save.levelFingerprint())) {
                simulation.restore(state, level, schedule);
            } else {
                simulation.restorePatched(
                        state, new Migration(present.library().worldData()).restore(pristine), level, schedule);
            }
        });
        hear(false);
        forget();
        return migration.dropped();
    }

    private void forget() {
        cuts++;
        keyframes.dropAfter(-1);
        log.clear();
        keyframe(true);
    }

    /**
     * Moves the world to another schedule, and so perhaps to other code.
     *
     * @param lend whether the caller will keep the result
     * @return the world just before
     */
    public Snapshot change(Schedule next, Migration migration, boolean lend) {
        Keyframe before = keyframes.capture(simulation);
        before.lent = lend;
        boolean sameCode = next.library() == simulation.schedule().library();
        State state = sameCode ? simulation.state() : migration.retype(simulation.state(), before.snapshot);
        whole(before, () -> simulation.carryOn(state, next));
        hear(false);
        // Restoring a keyframe migrates and reconciles it, so the one from before will do, and the pause is halved.
        keep(migration.isRepeatable() ? before : keyframes.capture(simulation), true);
        return before.snapshot;
    }

    /** Notes that the steps so far would now turn out otherwise, so that no undo or rewind repeats them. */
    public void sealPast() {
        keyframes.upTo(log.cursor()).forEach(frame -> frame.reach = frame.position);
        keyframe(true);
    }

    /** How many ticks back {@link #rewind} can go. */
    public long reach() {
        return simulation.world().tick() - keyframes.oldest().tick;
    }

    /**
     * Goes back in time. The tick is exact as long as the code and assets of then are still there, whatever switches
     * and tunables have changed since. Otherwise it lands on the latest keyframe before it, migrated.
     */
    public void rewind(long ticks) {
        if (ticks > reach()) {
            throw new Problem("history holds only the last " + reach() + " ticks, not " + ticks);
        }
        if (ticks == 0) {
            return;
        }
        long target = log.ticksBack(ticks);
        Schedule present = simulation.schedule();
        Problem misfit = null;
        for (Keyframe frame : keyframes.upTo(target)) {
            try {
                whole(() -> land(frame, Math.min(target, frame.reach), present));
            } catch (Problem problem) {
                misfit = misfit == null ? problem : misfit;
                continue;
            }
            if (misfit != null
                    || !frame.code.equals(present.library().digests())
                    || !frame.switches.equals(present.switches())) {
                keyframe(true);
            }
            cuts++;
            return;
        }
        throw requireNonNull(misfit).at("the present code cannot read that part of history");
    }

    private void land(Keyframe frame, long target, Schedule present) {
        Schedule now = frame.level == simulation.level()
                ? present
                : new Schedule(present.library(), present.switches(), frame.level);
        Library then = present.library().subset(frame.code).orElse(null);
        long position = then == null || keyframes.upTo(target).get(0) != frame ? frame.position : target;
        if (then == null || (then == present.library() && frame.switches.equals(present.switches()))) {
            travelTo(frame, now, position);
        } else {
            travelTo(frame, new Schedule(then, frame.switches, frame.level), position);
            State state = new Migration(now.library().worldData())
                    .retype(simulation.state(), Snapshot.of(simulation.state()));
            simulation.restore(state, frame.level, now);
        }
        hear(false);
        frame.reach = Long.MAX_VALUE;
        keyframes.dropAfter(position);
        log.seek(position);
    }

    /** The events of live steps that the view has yet to hear of. The caller empties the list. */
    public List<Object> watched() {
        return watched;
    }

    /** How often the world has jumped instead of ticking. */
    public int cuts() {
        return cuts;
    }
}
