package dev.hotcart.cli.dev;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.cli.play.Attendant;
import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.cli.project.Project;
import dev.hotcart.player.Console;
import dev.hotcart.player.Home;
import dev.hotcart.player.Pacer;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.game.Reloads;
import dev.hotcart.runtime.past.Auditor;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A game with its add-ons, and the threads that watch their files and read the terminal. */
final class LiveGame implements Attendant, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LiveGame.class);

    private final GameFile file;
    private final List<Project> projects;
    private final List<BundleJar> jars;
    private final List<Project> modules = Checkout.modules();
    private final GameThread gameThread = new GameThread();
    private final Failures failures = new Failures();
    private final Saves saves;
    private final Builds builds;
    private @Nullable Prompt prompt;
    private @Nullable Content content;
    private @Nullable Thread reloading;

    /** Begins to watch at once, so that nothing is missed that is saved while the game starts. */
    LiveGame(GameFile file, List<Project> addons, List<BundleJar> jars) {
        this.file = file;
        this.jars = jars;
        this.projects = Stream.concat(addons.stream(), Stream.of(new Project(requireNonNull(file.folder()))))
                .distinct()
                .toList();
        this.saves = new Saves(Stream.concat(projects.stream(), modules.stream())
                .map(Project::folder)
                .toList());
        Stream<Path> named = jars.stream().map(jar -> jar.label().source());
        this.builds = new Builds(
                Stream.concat(GameBundle.bundlesOf(file).stream(), named).toList(), failures);
    }

    /** Builds the projects, and starts the game with those that build. The others join it once they are mended. */
    Engine start() {
        projects.forEach(project -> builds.add(benchOf(project)));
        List<Bench> built = builds.build(
                builds.benches().stream().filter(Bench::isWorthBuilding).toList(), new Stages(System.nanoTime()));
        Engine engine;
        try {
            engine = Home.start(file);
        } catch (Problem problem) {
            throw failures.before(problem);
        }
        try {
            watch(engine, Stream.concat(jars.stream(), built.stream().flatMap(bench -> bench.jar().stream())));
            return engine;
        } catch (RuntimeException e) {
            engine.close();
            throw e;
        }
    }

    private Bench benchOf(Project project) {
        Optional<Path> fresh = project.folder().equals(file.folder()) ? GameBundle.freshJar(file) : Optional.empty();
        return fresh.map(jar -> new Bench(project, BundleJar.read(jar), null)).orElseGet(() -> new Bench(project));
    }

    private void watch(Engine engine, Stream<BundleJar> addons) {
        Game game = engine.game();
        Reloads reloads = new Reloads(game, Home.shippedBundles());
        Swaps swaps = new Swaps(game, reloads, gameThread, failures);
        addModules(game);
        addons.forEach(swaps::offer);
        swaps.installNow();
        // Commands that are piped in may end the game before the reloader would tell of these.
        failures.report();
        game.time().auditor().watch(game.lifecycle()::hasNewCode, Auditor::warn);
        engine.openFirstLevel();

        AddOns addOns = new AddOns(requireNonNull(file.folder()));
        content = new Content(game, reloads, gameThread, failures);
        prompt = new Prompt(engine, gameThread);
        reloading = background("reloader", new Reloader(saves, builds, swaps, addOns, content, failures));
        background("terminal", prompt);
        LOG.info("Watching for saves. Script commands can be typed here; try help, or quit");
    }

    /** Adds the sources of the shipped bundles that the game runs. */
    private void addModules(Game game) {
        List<Path> shipped = Home.shippedBundles().stream()
                .map(jar -> jar.toAbsolutePath().normalize())
                .toList();
        for (Project module : modules) {
            if (!projects.contains(module)) {
                game.lifecycle()
                        .installed(module.name())
                        .filter(running ->
                                shipped.contains(running.jar().label().source()))
                        .ifPresent(running -> builds.add(new Bench(
                                module, running.jar(), game.container().scratch())));
            }
        }
    }

    static Thread background(String name, Runnable work) {
        Thread thread = new Thread(work, "hotcart-" + name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    @Override
    public void attend(Console console) {
        requireNonNull(prompt).answerOn(console);
        gameThread.serve();
        requireNonNull(content).follow();
    }

    @Override
    public void draw(Canvas canvas) {
        failures.draw(canvas);
    }

    /** Plays in real time with no window, until it is told to quit or the commands that are piped to it end. */
    void playHeadless() throws InterruptedException {
        try (Engine engine = start()) {
            Console console = new Console(engine, Path.of("").toAbsolutePath());
            Pacer pacer = new Pacer();
            while (!console.hasQuit() && !requireNonNull(prompt).hasEnded()) {
                attend(console);
                for (int due = pacer.stepsDue(System.nanoTime()); due > 0; due--) {
                    engine.step(List.of(), console);
                }
                gameThread.serveWithin(pacer.nanosToNextStep());
            }
        }
    }

    boolean hasScriptFailed() {
        return prompt != null && prompt.hasScriptFailed();
    }

    @Override
    public void close() {
        if (reloading != null) {
            reloading.interrupt();
        }
        saves.close();
    }
}
