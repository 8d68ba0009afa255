package dev.hotcart.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Past;
import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.runtime.asset.Shelf;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Container;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.bundle.Spares;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.guard.Watchdog;
import dev.hotcart.runtime.history.Recording;
import dev.hotcart.runtime.history.Step;
import dev.hotcart.runtime.history.Timeline;
import dev.hotcart.runtime.past.Detective;
import dev.hotcart.runtime.past.Marks;
import dev.hotcart.runtime.past.Replays;
import dev.hotcart.runtime.registry.Label;
import dev.hotcart.runtime.schedule.Library;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.swap.Lifecycle;
import dev.hotcart.runtime.swap.Plan;
import dev.hotcart.runtime.swap.Supervisor;
import dev.hotcart.runtime.view.ActionMap;
import dev.hotcart.runtime.view.GameView;
import dev.hotcart.runtime.view.SoundFeed;
import dev.hotcart.runtime.world.Fault;
import dev.hotcart.runtime.world.Simulation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The parts of a running game, wired together. A method that is refused throws a {@link Problem}. A fault in a bundle
 * is contained instead, and leaves a report.
 */
public final class Game implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Game.class);

    /** A tick that takes longer than half a frame is marked. */
    private static final long SLOW_NANOS = 8_000_000;

    private final GameFile file;
    private GameFile reread;
    private final Shelf shelf;
    private final Levels levels;
    private final Container container;
    private final Simulation simulation;
    private final Timeline timeline;
    private final GameView view;
    private final Lifecycle lifecycle;
    private final Supervisor supervisor;
    private final Watchdog watchdog;
    private final ActionMap actionMap;
    private final Recorder recorder;
    private final Saves saves;
    private final PlayerSlots slots;
    private final Preloader preloader;
    private final Conflicts conflicts = new Conflicts();
    private final SoundFeed sound;
    private final TimeTravel time;
    private final Incidents incidents;
    private final Marks marks = new Marks();
    private final StandingAxes standingAxes = new StandingAxes();
    private final Set<String> unkeptTunables = new TreeSet<>();
    private final Deque<Problem> reports = new ArrayDeque<>();

    /** Where the running edit prints. One that is being repeated prints nothing. */
    private Consumer<String> editOutput = Game::printNothing;

    /** Carries out a command that changes a world, which is the game's own or a copy. */
    @FunctionalInterface
    public interface Editor {
        void apply(Game game, Simulation world, Step.Edit edit, Consumer<String> output);
    }

    /**
     * Boots Felix and installs the game's bundles. It starts no level.
     *
     * @param commands the names of the script language's own commands
     */
    public Game(
            GameFile file,
            Supplier<List<BundleJar>> bundles,
            Spares spares,
            Duration patience,
            Supplier<Set<String>> commands,
            Editor editor) {
        this.file = file;
        reread = file;
        shelf = new Shelf(file.folder());
        levels = new Levels(file.folder(), shelf);
        slots = new PlayerSlots(this, levels);
        incidents = new Incidents(this, levels, reports);
        watchdog = new Watchdog(patience);
        sound = new SoundFeed(watchdog.watch(() -> {}));
        container = new Container(shelf, watchdog, spares);
        watchdog.start();
        try {
            List<BundleJar> jars = bundles.get();
            List<DataType> coreData = Stream.concat(Simulation.coreData().stream(), GameView.coreData().stream())
                    .toList();
            simulation = new Simulation(
                    new Library(coreData, commands.get(), shelf),
                    Switches.NONE,
                    watchdog.watch(incidents::rescue),
                    file.seating());
            timeline = new Timeline(
                    simulation, edit -> editor.apply(this, simulation(), edit, takeEditOutput()), reports::add);
            view = new GameView(simulation, timeline, file.width(), file.height());
            lifecycle = new Lifecycle(container, simulation, timeline, view);
            lifecycle.boot(jars, file::switches);
            actionMap = new ActionMap(view, simulation, file.controls(simulation.schedule()));
            saves = new Saves(this, simulation, levels);
            preloader = new Preloader(container, simulation, shelf);
            recorder = new Recorder(simulation, timeline, levels, file.seed(), saves::capture, lifecycle::installed);
            Replays replays =
                    new Replays(simulation, (copy, edit) -> editor.apply(this, copy, edit, Game::printNothing));
            time = new TimeTravel(this, replays);
            supervisor = new Supervisor(lifecycle, simulation, timeline, new Detective(replays), incidents);
        } catch (RuntimeException e) {
            container.close();
            watchdog.close();
            throw e;
        }
        conflicts.report(simulation.schedule());
    }

    /** One sixtieth of a second: a tick unless the world is paused, then the view. */
    public void step(List<String> actions) {
        List<String> forWorld = view.hold(actions);
        if (!view.isPaused()) {
            tick(forWorld);
        }
        runView();
        sound.step();
    }

    /** One tick, paused or not. */
    public void tick(List<String> held) {
        List<String> actions = view.isPlayingBack() ? held : standingAxes.addedTo(held);
        marks.dropAfter(simulation.world().tick());
        long start = System.nanoTime();
        supervisor.tick(actions);
        long nanos = System.nanoTime() - start;
        if (nanos > SLOW_NANOS) {
            marks.add(simulation.world().tick(), Past.Mark.Sort.SLOW, nanos / 1_000_000 + " ms");
        }
        recorder.tick(actions);
        time.pauseIfHit();
    }

    public void runView() {
        try {
            view.run();
        } catch (Fault fault) {
            supervisor.contain(fault);
        }
        afterChange();
    }

    public void draw(Canvas canvas, double blend) {
        try {
            view.draw(canvas, blend);
        } catch (Fault fault) {
            incidents.contain(supervisor, fault, Recording.Line.of("screenshot", "frame.png"));
        }
    }

    /** Does what any step or command may have left to do. */
    public void afterChange() {
        Fault fault = sound.follow(simulation.schedule(), view);
        if (fault != null) {
            supervisor.contain(fault);
        }
        supervisor.reconsider();
        slots.poll();
        preloader.follow();
        conflicts.report(simulation.schedule());
        List<String> warnings = simulation.takeWarnings();
        for (int i = 0; i < warnings.size(); i++) {
            LOG.warn("{}", warnings.get(i));
        }
    }

    /** Runs something that calls a bundle's code, and contains a fault in it. */
    public void guard(Runnable work) {
        try {
            work.run();
        } catch (Fault fault) {
            supervisor.contain(fault);
        }
        afterChange();
    }

    /** The same for a line of script. It also looks for bad values that ticks have left since the latest keyframe. */
    public void guard(List<String> words, Runnable command) {
        try {
            command.run();
        } catch (Fault fault) {
            incidents.contain(supervisor, fault, new Recording.Line(words, null));
        }
        guard(timeline::verify);
    }

    /** Loads every asset that a bundle can name, and returns the causes of those that are broken. */
    public List<String> checkAssets() {
        return AssetReview.broken(this);
    }

    /**
     * Starts a fresh world on a level, and returns the warnings about it. After a fault the present level plays on; if there is none,
     * the new one starts without the culprit.
     */
    public List<String> start(Path base, String level) {
        Asset map = levels.find(base, level);
        for (boolean started = false; !started; ) {
            try {
                timeline.start(map, file.seed());
                started = true;
            } catch (Problem problem) {
                throw shelf().withOrigin(problem);
            } catch (Fault fault) {
                incidents.contain(supervisor, fault, Recorder.lineFor(map));
                if (!levels.names(simulation.level().file(), base).isEmpty()) {
                    return List.of();
                }
            }
        }
        beginHistory();
        recorder.beginWithLevel(map);
        return simulation.takeWarnings();
    }

    void beginHistory() {
        slots.leave();
        marks.dropAfter(-1);
        time.auditor().forget();
    }

    /** Makes a change to the world that history keeps. */
    public void edit(List<String> words, Path base, Consumer<String> output) {
        editOutput = output;
        try {
            timeline.edit(new Step.Edit(List.copyOf(words), base));
        } finally {
            editOutput = Game::printNothing;
        }
        recorder.add(new Recording.Line(words, null).tried());
        marks.add(simulation.world().tick(), Past.Mark.Sort.EDIT, String.join(" ", words));
    }

    private static void printNothing(String line) {}

    private Consumer<String> takeEditOutput() {
        Consumer<String> output = editOutput;
        editOutput = Game::printNothing;
        return output;
    }

    /** Starts to prepare a swap, while the game plays on. */
    public Swap prepare(Path jar) {
        return new Swap(jar, System.nanoTime(), preloader.after(lifecycle.prepare(() -> List.of(BundleJar.read(jar)))));
    }

    public Swap prepare(BundleJar jar) {
        return new Swap(
                jar.label().source(), System.nanoTime(), preloader.after(lifecycle.prepare(() -> List.of(jar))));
    }

    /** Waits for a swap to be prepared, and commits it. */
    public Swap.Outcome commit(Swap swap) {
        try {
            Plan plan = Container.await(swap.plan());
            long paused = System.nanoTime();
            Label label = requireNonNull(plan.subject()).label();
            lifecycle.commit(plan);
            marks.add(simulation.world().tick(), Past.Mark.Sort.SWAP, label.toString());
            recorder.add(Recorder.lineFor(label, label.source()).tried());
            afterChange();
            long now = System.nanoTime();
            List<String> dependents = plan.incoming().stream()
                    .skip(1)
                    .map(Installed::name)
                    .sorted()
                    .toList();
            return new Swap.Outcome(
                    label, dependents, Duration.ofNanos(now - swap.startNanos()), Duration.ofNanos(now - paused));
        } catch (Problem problem) {
            throw problem.at("swap refused");
        }
    }

    /** Changes the switches, as a command has asked. */
    public void switchTo(Switches switches, List<String> command) {
        lifecycle.switchTo(switches);
        recorder.add(new Recording.Line(command, null).tried());
    }

    public String hash() {
        return Snapshot.of(simulation.state()).hash();
    }

    public void record(Path path) {
        recorder.write(path, hash(), shelf);
    }

    /** A digest of the bundles, levels, assets and settings that the world has run under. */
    public String provenance() {
        return recorder.provenance(shelf);
    }

    /** The next fault, or failed change of level, that nobody has been told of. */
    public @Nullable Problem takeReport() {
        return reports.poll();
    }

    /** Adds to what {@link #takeReport} gives. */
    public void report(Problem problem) {
        reports.add(problem);
    }

    /** The tunables that {@code set} has changed and {@code keep-tunables} has yet to write. Those two change it. */
    public Set<String> unkeptTunables() {
        return unkeptTunables;
    }

    public GameFile file() {
        return file;
    }

    /** The {@link #file} as it was when it was last applied, which may be after the start. */
    public GameFile latestFile() {
        return reread;
    }

    void noteReread(GameFile latest) {
        reread = latest;
    }

    public Shelf shelf() {
        return shelf;
    }

    public Container container() {
        return container;
    }

    public Simulation simulation() {
        return simulation;
    }

    public Library library() {
        return simulation.schedule().library();
    }

    public Timeline timeline() {
        return timeline;
    }

    public GameView view() {
        return view;
    }

    public Lifecycle lifecycle() {
        return lifecycle;
    }

    public ActionMap actionMap() {
        return actionMap;
    }

    public StandingAxes standingAxes() {
        return standingAxes;
    }

    public Recorder recorder() {
        return recorder;
    }

    public Saves saves() {
        return saves;
    }

    /** Has all that frames may need loaded in the background from now on. */
    public void loadAhead() {
        preloader.begin(lifecycle.installed());
    }

    public PlayerSlots slots() {
        return slots;
    }

    public TimeTravel time() {
        return time;
    }

    public Incidents incidents() {
        return incidents;
    }

    public Marks marks() {
        return marks;
    }

    public SoundFeed sound() {
        return sound;
    }

    @Override
    public void close() {
        preloader.stop();
        slots.finishWriting();
        sound.close();
        container.close();
        watchdog.close();
    }
}
