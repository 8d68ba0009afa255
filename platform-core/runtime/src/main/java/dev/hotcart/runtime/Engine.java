package dev.hotcart.runtime;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.GameOpened;
import dev.hotcart.api.Problem;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Spares;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.log.Logging;
import dev.hotcart.runtime.script.Facts;
import dev.hotcart.runtime.script.Interpreter;
import dev.hotcart.runtime.script.Terminal;
import dev.hotcart.runtime.text.Words;
import dev.hotcart.runtime.view.Profile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A running game. Use it from one thread, and close it, since Felix's threads keep the JVM alive.
 *
 * <pre>{@code
 * try (Engine engine = Engine.start(GameFile.sandbox(), jars)) {
 *     engine.run("level meadow.tmx", terminal);
 *     engine.step(List.of("right"), terminal);
 * }
 * }</pre>
 */
public final class Engine implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Engine.class);

    /** How long a part may run before it is stopped, in milliseconds. */
    private static final String PATIENCE = "hotcart.hangMillis";

    private final Game game;
    private final Logging.Subscription listening;
    private @Nullable Profile profile;

    private Engine(Game game) {
        this.game = game;
        this.listening = Logging.listen(game.view().inbox()::log);
        game.view().answerWith(new Facts(game));
    }

    /** Installs a game's bundles, choosing among the shipped jars. It starts no level. */
    public static Engine start(GameFile file, List<Path> shipped) {
        return start(file, () -> file.jars(shipped));
    }

    /** The same with these jars, whichever the game lists or pins. */
    public static Engine start(GameFile file, Supplier<List<BundleJar>> jars) {
        return start(file, jars, Spares.NONE);
    }

    /** The same in a process that starts many games. */
    public static Engine start(GameFile file, Supplier<List<BundleJar>> jars, Spares spares) {
        Duration patience = Duration.ofMillis(Long.getLong(PATIENCE, 3000));
        return new Engine(new Game(file, jars, spares, patience, Interpreter::commandNames, Interpreter::applyEdit));
    }

    /** Starts the level that {@code game.toml} names, if it names one. */
    public void startFirstLevel() {
        GameFile file = game.file();
        file.firstLevel()
                .ifPresent(
                        level -> run(List.of("level", level), Terminal.of(requireNonNull(file.folder()), line -> {})));
    }

    /** The same for a person to play: a bundle's fault is logged, and the level starts without it. */
    public void openFirstLevel() {
        GameFile file = game.file();
        file.firstLevel()
                .ifPresent(level ->
                        game.start(requireNonNull(file.folder()), level).forEach(warning -> LOG.warn("{}", warning)));
        game.afterChange();
        Interpreter.logReports(game);
    }

    /** Tells the view that a person has opened the game to play it. */
    public void greet() {
        game.timeline().watched().add(new GameOpened(game.file().name()));
        game.runView();
    }

    /** Runs one line of script. A failure is a {@link Problem}. */
    public void run(String line, Terminal terminal) {
        run(Words.split(line), terminal);
    }

    public void run(List<String> words, Terminal terminal) {
        Interpreter.run(game, words, terminal);
    }

    /** Advances by one sixtieth of a second with this input: actions such as {@code jump} and {@code 2:jump}, and axes such as {@code move-x=0.5}, sorted. Faults are logged. */
    public void step(List<String> actions, Terminal terminal) {
        game.step(actions);
        Interpreter.serveRequests(game, terminal);
        Interpreter.logReports(game);
    }

    /** Runs the draw systems. A fault among them is logged by the next step, or fails the running command. */
    public void draw(Canvas canvas, double blend) {
        game.draw(canvas, blend);
    }

    /** Keeps the player's preferences in a file, reading it now. */
    public void useProfile(Path file) {
        Profile opened = new Profile(
                file, game.view(), value -> game.guard(() -> game.simulation().check(value)));
        opened.load(game.library().viewData());
        profile = opened;
        game.view().keepFilesIn(Optional.of(Disk.folderOf(file)));

        LOG.debug("The profile is {}", file);
    }

    /** Writes the preferences if they have changed. Closing does it too. */
    public void saveProfile() {
        if (profile != null) {
            profile.save();
        }
    }

    /** The game's parts, for what scripts cannot say. */
    public Game game() {
        return game;
    }

    @Override
    public void close() {
        saveProfile();
        listening.close();
        game.close();
    }
}
