package dev.hotcart.runtime.history;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.data.Tape;
import dev.hotcart.runtime.save.FormatOne;
import dev.hotcart.runtime.save.SaveFile;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.state.Migration;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.text.InputWord;
import dev.hotcart.runtime.world.BadState;
import dev.hotcart.runtime.world.Fault;
import dev.hotcart.runtime.world.Simulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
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
    private final Keyframes keyframes = new Keyframes();
    private final StepLog log = new StepLog();
    private final Stepper stepper;

    private final SizeLimit limit = new SizeLimit();
    private Witness witness = Witness.NOBODY;
    private @Nullable Played played;

    /** The world after the step that is being taken, if a keyframe is due. */
    private @Nullable Keyframe due;

    private @Nullable Step failed;

    /** Whether there are new steps that the witness has not seen, and that {@link #verify} has not. */
    private boolean unwitnessed;

    private boolean unverified;
    private boolean wary;
    private Step.Tick lastTick = new Step.Tick(List.of());
    private boolean recording = true;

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
        this.stepper = new Stepper(simulation, keyframes, log, editor, failedJourneys);
        keyframe();
    }

    /** Stops keeping history, to measure what it costs, or begins it afresh. Meanwhile no tick can be undone. */
    public void keepHistory(boolean on) {
        recording = on;
        forget();
    }

    public void showTo(Witness other) {
        witness = other;
    }

    /** While it is wary, every field is checked in every tick. Otherwise most are checked only for a keyframe. */
    public void beWary(boolean on) {
        wary = on;
    }

    /** Runs a new tick, in place of any rewound future. */
    public void tick(List<String> actions) {
        if (!InputWord.same(lastTick.actions(), actions)) {
            lastTick = new Step.Tick(List.copyOf(actions));
        }
        boolean travelled = attempt(lastTick, true);
        if (recording) {
            log.dropFuture();
            log.insert(lastTick);
            afterNewStep(travelled);
        }
    }

    /** Makes an edit. A rewound future stays, and can be replayed after it. */
    public void edit(Step.Edit edit) {
        boolean travelled = attempt(edit, true);
        log.insert(edit);
        afterNewStep(travelled);
    }

    public boolean hasFuture() {
        return log.hasFuture();
    }

    /** How many rewound ticks can be replayed. */
    public long ticksAhead() {
        return log.ticksAhead();
    }

    public List<Step> future() {
        return log.future();
    }

    /** Takes the next rewound step again, silently, under the present code and tunables. */
    public void replayStep() {
        Step step = log.at(log.cursor());
        try {
            boolean travelled = attempt(step, false);
            log.seek(log.cursor() + 1);
            afterStep(travelled);
            Played record = played;
            if (record != null) {
                record.divergence(simulation, log).ifPresent(stretch -> witness.diverged(stretch, record.sharing()));
            }
        } catch (Problem problem) {
            LOG.warn("An edit no longer applies, and is left out of the replay: {}", problem.getMessage());
            log.skip();
            played = null;
        }
    }

    /** Whether the next rewound step is an edit. */
    public boolean hasEditAhead() {
        return log.hasFuture() && log.at(log.cursor()) instanceof Step.Edit;
    }

    /** Replays what an undo had to leave out. Call it once the faulty bundle is out of the schedule. */
    public void catchUp() {
        while (log.cursor() < owed && log.hasFuture()) {
            replayStep();
        }
        owed = 0;
    }

    private boolean attempt(Step step, boolean live) {
        keyframes.finish();
        List<Object> watched = stepper.watched();
        int heard = watched.size();
        try {
            boolean keyframeDue = log.cursor() + 1 - keyframes.latest().position >= KEYFRAME_STEPS;
            stepper.take(step, live);
            simulation.verify(wary || step instanceof Step.Edit || (keyframeDue && recording));
            boolean travelled = stepper.travel(live);
            if (!travelled && recording && (keyframeDue || limit.isWorthMeasuring())) {
                measure(keyframeDue);
            }
            return travelled;
        } catch (RuntimeException e) {
            watched.subList(heard, watched.size()).clear();
            failed = e instanceof Fault ? step : null;
            unwitnessed &= failed == null;
            undo(e instanceof Fault fault && fault.isOutOfMemory());
            throw e;
        }
    }

    private void measure(boolean keep) {
        try {
            Keyframe frame = keyframes.capture(simulation, limit.bytes());
            if (keep) {
                due = frame;
            } else {
                keyframes.recycle(frame);
            }
        } catch (Tape.Overflow overflow) {
            simulation.refuse(BadState.overgrown(limit.bytes(), limit::raise));
        }
    }

    private void afterNewStep(boolean travelled) {
        played = null;
        unwitnessed = !travelled;
        if (due != null) {
            showWitness(due.snapshot);
        }
        afterStep(travelled);
    }

    private void afterStep(boolean travelled) {
        Keyframe frame = due;
        due = null;
        unverified = frame == null && !wary;
        if (travelled) {
            keyframe();
        } else if (frame != null) {
            keep(frame, false, true);
        }
    }

    /** Shows the witness the steps since the latest keyframe. Do it before anything else changes the world. */
    public void showWitness() {
        if (unwitnessed && witness.isWatching()) {
            showWitness(Snapshot.of(simulation.state()));
        }
    }

    private void showWitness(Snapshot present) {
        if (unwitnessed && witness.isWatching()) {
            unwitnessed = false;
            witness.played(keyframes.latest().until(log.cursor(), log, present));
        }
    }

    /** Throws a {@link Fault} if the steps since the latest keyframe have left a bad value anywhere. They are not undone. */
    public void verify() {
        if (unverified) {
            unverified = false;
            simulation.verify(true);
        }
    }

    /** Makes a keyframe of a world that no step has led to. */
    private void keyframe() {
        keep(keyframes.capture(simulation), true, false);
    }

    private void keep(Keyframe frame, boolean barrier, boolean continuous) {
        if (barrier) {
            limit.allowFor(frame.snapshot);
        }
        unwitnessed = false;
        keyframes.add(frame, log.cursor(), simulation.schedule(), barrier, continuous);
        log.dropBefore(keyframes.oldest().position);
    }

    /** Returns to the last completed step or, if getting there would use up the memory again, to the keyframe before it. */
    private void undo(boolean outOfMemory) {
        if (!recording) {
            return;
        }
        Keyframe frame = keyframes.latest();
        if (outOfMemory) {
            simulation.state().release();
            backTo(frame.position);
            return;
        }
        try {
            stepper.travelTo(frame, simulation.schedule(), log.cursor());
        } catch (Fault | Problem unrepeatable) {
            backTo(frame.position);
        }
    }

    /** Undoes the steps from a position of {@link #evidence} on, and owes them to {@link #catchUp}. */
    public void backTo(long position) {
        owed = Math.max(owed, log.cursor());
        keyframes.dropAfter(position);
        log.seek(position);
        unwitnessed = false;
        stepper.cut();
        if (position == keyframes.latest().position) {
            stepper.travelTo(keyframes.latest(), simulation.schedule(), position);
        } else {
            undo(false);
        }
    }

    /** The position of the smallest keyframe of the last ticks if it is under half of the latest, else the latest's. */
    public long beforeGrowth(int ticks) {
        long earliest = keyframes.unbrokenSince(simulation.world().tick() - ticks).position;
        long half = keyframes.latest().snapshot.used() / 2;
        return keyframes.all().stream()
                .filter(frame -> frame.position >= earliest && frame.snapshot.used() < half)
                .min(Comparator.comparingLong(frame -> frame.snapshot.used()))
                .orElse(keyframes.latest())
                .position;
    }

    /**
     * What led up to a fault, under the present code, with the step that failed if one did.
     *
     * @param ticks how far back to begin, at most; 0 for the latest keyframe
     */
    public Stretch evidence(int ticks) {
        Keyframe from =
                keyframes.unbrokenSince(simulation.world().tick() - ticks).share();
        Stretch stretch = from.until(Math.max(owed, log.cursor()), log, null);
        return failed == null ? stretch : stretch.plus(failed);
    }

    /** Whether the latest fault was in a step. Asking forgets it. */
    public boolean takeFailedStep() {
        boolean was = failed != null;
        failed = null;
        return was;
    }

    /** The world of the latest keyframe, for when the present one cannot be trusted. Any thread may ask while the game's is stuck. */
    public Stretch lastKnownGood() {
        return keyframes.latest().until(log.cursor(), log, null);
    }

    /** History up to the present, oldest first. Use it before the next step. */
    public List<Stretch> stretches() {
        List<Keyframe> frames = keyframes.all();
        List<Stretch> stretches = new ArrayList<>();
        for (int i = 0; i + 1 < frames.size(); i++) {
            Keyframe next = frames.get(i + 1);
            stretches.add(frames.get(i).until(next.position, log, next.continuous ? next.snapshot : null));
        }
        stretches.add(keyframes.latest().until(log.cursor(), log, Snapshot.of(simulation.state())));
        return stretches;
    }

    /** Starts a fresh world on a level, with no past. */
    public void start(Asset level, long seed) {
        showWitness();
        stepper.whole(
                () -> simulation.start(level, simulation.schedule().switches().withoutOverrides(), seed));
        stepper.hear(true);
        forget();
    }

    /** Goes to a level between two ticks, as {@link Simulation#reload} does. The past stays, on the old level. */
    public void travel(TiledMap level, Entity traveller, Set<String> alsoKept) {
        showWitness();
        played = null;
        stepper.whole(() -> simulation.reload(level, traveller, alsoKept));
        stepper.hear(true);
        stepper.cut();
        log.dropFuture();
        keyframe();
    }

    /** Replaces the world with a saved one, and returns the fields that had no place in it. */
    public Set<String> load(SaveFile save, TiledMap level) {
        showWitness();
        Schedule present = simulation.schedule();
        Schedule schedule = new Schedule(present.library(), present.switches(), level);
        Migration migration = new Migration(present.library().worldData());
        Snapshot pristine = save.pristine();
        State state = migration.restore(pristine == null ? FormatOne.upgrade(save.world(), level) : save.world());
        stepper.whole(() -> {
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
        simulation.rereadMaps();
        stepper.hear(false);
        forget();
        return migration.dropped();
    }

    private void forget() {
        played = null;
        owed = 0;
        stepper.cut();
        keyframes.dropAfter(-1);
        log.clear();
        keyframe();
    }

    /**
     * Moves the world to another schedule, and so perhaps to other code.
     *
     * @param lend whether the caller will keep the result
     * @return the world just before
     */
    public Snapshot change(Schedule next, Migration migration, boolean lend) {
        showWitness();
        State state = migration.retype(simulation.state());
        // With the same cast no value changes before the next step, so another thread can make the copy.
        Keyframe before = migration.isRepeatable() && next.hasTheCastOf(simulation.schedule())
                ? keyframes.captureLater(simulation)
                : keyframes.capture(simulation);
        before.lent = lend;
        stepper.whole(before, () -> simulation.carryOn(state, next));
        stepper.hear(false);
        // Restoring a keyframe migrates and reconciles it, so the one from before will do, and the pause is halved.
        keep(migration.isRepeatable() ? before : keyframes.capture(simulation), true, migration.isRepeatable());
        played = null;
        return before.snapshot;
    }

    /** Notes that the steps so far would now turn out otherwise, so that no undo or rewind repeats them. */
    public void sealPast() {
        keyframes.upTo(log.cursor()).forEach(frame -> frame.reach = frame.position);
        noteForeignChange();
    }

    /** Notes that something other than a step has changed the world, so that history goes on from the world as it is. */
    public void noteForeignChange() {
        played = null;
        keyframe();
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
        if (ticks > 0) {
            showWitness();
            played = played == null ? new Played(keyframes, simulation, log.cursor()) : played;
            goTo(log.ticksBack(ticks));
        }
    }

    /** Goes forwards to where play was, as a rewind goes back, unless something new has happened since the rewind. */
    public void skipAhead(long ticks) {
        if (played == null) {
            return;
        }
        List<Keyframe> present = keyframes.all().stream().map(Keyframe::share).toList();
        long target = log.ticksOn(ticks);
        List<Keyframe> then = played.frames(log);
        if (then.isEmpty() || then.get(0).position > target) {
            return;
        }
        keyframes.replaceAll(then);
        try {
            goTo(target);
        } catch (RuntimeException e) {
            keyframes.replaceAll(present);
            throw e;
        }
    }

    private void goTo(long target) {
        Schedule present = simulation.schedule();
        Problem misfit = null;
        for (Keyframe frame : keyframes.upTo(target)) {
            try {
                stepper.whole(() -> stepper.land(frame, Math.min(target, frame.reach), present));
            } catch (Problem problem) {
                misfit = misfit == null ? problem : misfit;
                continue;
            }
            if (misfit != null || !frame.ranUnder(present)) {
                keyframe();
            }
            requireNonNull(played).landed();
            stepper.cut();
            return;
        }
        throw requireNonNull(misfit).at("the present code cannot read that part of history");
    }

    /** The events of live steps that the view has yet to hear of. The caller empties the list. */
    public List<Object> watched() {
        return stepper.watched();
    }

    /** How often the world has jumped instead of ticking. */
    public int cuts() {
        return stepper.cuts();
    }
}
