package dev.hotcart.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.api.Problem;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.Spares;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.game.Lookup;
import dev.hotcart.runtime.log.Logging;
import dev.hotcart.runtime.past.Auditor;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.Label;
import dev.hotcart.runtime.script.Terminal;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A game for one test, with every Hotcart bundle that is on the test's class path. It starts when it is first used, and
 * is driven by the script language, since the test and the bundles have different copies of each class.
 */
public final class TestGame implements AfterEachCallback, AutoCloseable {
    private static final Spares SPARES = new Spares(3);

    private final List<String> log = new CopyOnWriteArrayList<>();
    private final Supplier<List<Path>> bundles;
    private @Nullable Path folder;
    private @Nullable Engine engine;
    private Logging.@Nullable Subscription listening;
    private int files;
    private boolean audited = true;
    private boolean scripted;

    public TestGame() {
        this(ClassPathBundles::find);
    }

    private TestGame(Supplier<List<Path>> bundles) {
        this.bundles = bundles;
    }

    /** A game that has only these jars to begin with. */
    public static TestGame of(Path... jars) {
        return new TestGame(() -> List.of(jars));
    }

    /** The jars of the bundles on the class path. */
    public static List<Path> classPathBundles() {
        return ClassPathBundles.find();
    }

    /**
     * Switches the audit off, or on again. While it is on, whatever scripts play is run a second time, and code that does not repeat
     * itself fails the test. Switch it off to measure time or memory.
     */
    public TestGame audit(boolean on) {
        audited = on;
        return this;
    }

    /** Starts the game in a folder, on its first level, in place of the sandbox. */
    public void open(Path game) {
        start(GameFile.read(game)).startFirstLevel();
    }

    private Engine start(GameFile file) {
        if (listening == null) {
            listening = Logging.listen(line -> log.add(line.toString()));
        }
        stop();
        engine = Engine.start(file, () -> file.jars(bundles.get()), SPARES);
        Game game = engine.game();
        game.time().auditor().watch(() -> audited && scripted, finding -> {
            if (audited) {
                game.report(new Problem("a rewind would give another world: " + finding));
            } else {
                Auditor.warn(finding);
            }
        });
        return engine;
    }

    /** The engine itself, for what scripts cannot say. */
    public Engine engine() {
        return engine == null ? start(GameFile.sandbox()) : engine;
    }

    /** A temporary folder, which paths in commands are relative to. */
    public Path folder() {
        if (folder == null) {
            folder = Scratch.folder();
        }
        return folder;
    }

    /** Writes a file in the folder. */
    public Path write(String name, String text) {
        Path file = folder().resolve(name);
        Disk.write(file, text.getBytes(UTF_8));
        return file;
    }

    public void level(TestLevel level) {
        level(write("level-" + ++files + ".tmx", level.xml()));
    }

    public void level(Path file) {
        run(Words.join(List.of("level", file.toAbsolutePath().toString())));
    }

    /** Builds a bundle into the folder, and returns its jar. */
    public Path build(TestBundle bundle) {
        List<Path> installed = engine().game().library().bundles().stream()
                .map(Contribution::label)
                .filter(Label::exports)
                .map(Label::source)
                .toList();
        return bundle.build(folder().resolve(bundle.name() + "-" + ++files + ".jar"), installed);
    }

    /** Builds a bundle and swaps it in. */
    public Path swap(TestBundle bundle) {
        Path jar = build(bundle);
        swap(jar);
        return jar;
    }

    public void swap(Path jar) {
        run(Words.join(List.of("swap", jar.toAbsolutePath().toString())));
    }

    /** The jar that a bundle was installed from. */
    public Path jar(String bundle) {
        return Lookup.bundle(engine().game().library(), bundle).label().source();
    }

    /** A bundle's state, such as {@code active} or {@code suspended}. */
    public String status(String bundle) {
        Game game = engine().game();
        return game.simulation()
                .schedule()
                .status(Lookup.bundle(game.library(), bundle).name())
                .toString();
    }

    /** Runs commands, and returns what they print. Each string may hold several lines. A failure fails the test. */
    public String run(String... script) {
        try {
            return execute(script);
        } catch (Problem problem) {
            throw new AssertionError(problem.getMessage(), problem);
        }
    }

    /** Runs commands of which one must fail, and returns its message. */
    public String failure(String... script) {
        try {
            execute(script);
        } catch (Problem problem) {
            return problem.getMessage();
        }
        throw new AssertionError("This should have failed: " + String.join("; ", script));
    }

    private String execute(String... script) {
        List<String> printed = new ArrayList<>();
        Terminal terminal = Terminal.of(folder(), printed::add);
        scripted = true;
        try {
            Stream.of(script).flatMap(String::lines).forEach(line -> engine().run(line, terminal));
        } finally {
            scripted = false;
        }
        return String.join("\n", printed);
    }

    public String text(String path) {
        return run(Words.join(List.of("get", path)));
    }

    public double number(String path) {
        return Double.parseDouble(text(path));
    }

    public boolean flag(String path) {
        return Literals.flag(text(path));
    }

    public String hash() {
        return run("hash");
    }

    /** Every line that has been logged since the game started, as in {@code WARN [arcade] message}. */
    public List<String> log() {
        return List.copyOf(log);
    }

    /** Runs the draw systems on a canvas. A fault among them fails the test. */
    public void draw(Canvas canvas, double blend) {
        engine().draw(canvas, blend);
        run("wait 0");
    }

    @Override
    public void afterEach(ExtensionContext context) {
        try {
            if (engine != null && context.getExecutionException().isEmpty()) {
                finishAudit();
            }
        } finally {
            close();
        }
    }

    /** Audits the ticks that have not been yet, which is otherwise done each second and when the test ends. */
    public void finishAudit() {
        scripted = true;
        engine().game().timeline().showWitness();
        scripted = false;
        Problem finding = engine().game().takeReport();
        if (finding != null) {
            throw new AssertionError(finding.getMessage(), finding);
        }
    }

    private void stop() {
        if (engine != null) {
            engine.close();
            engine = null;
        }
    }

    @Override
    public void close() {
        stop();
        if (listening != null) {
            listening.close();
            listening = null;
        }
        if (folder != null) {
            Scratch.delete(folder);
            folder = null;
        }
        log.clear();
    }
}
