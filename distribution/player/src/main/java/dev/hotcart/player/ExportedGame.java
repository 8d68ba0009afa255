package dev.hotcart.player;

import dev.hotcart.api.Problem;
import dev.hotcart.player.mods.PlayersMods;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.game.GameFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The entry point of an exported game. With no arguments it plays; {@code run SCRIPT} plays a recording headless. */
public final class ExportedGame {
    private static final Logger LOG = LoggerFactory.getLogger(ExportedGame.class);

    private ExportedGame() {}

    public static void main(String[] arguments) {
        boolean scripted = arguments.length == 2 && arguments[0].equals("run");
        if (!scripted && arguments.length > 0) {
            System.err.println(
                    "Start the game with no arguments, or with \"run SCRIPT\" to play a recording with no window.");
            System.exit(2);
        }
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, thrown) -> LOG.error("The thread {} has failed", thread.getName(), thrown));
        GameFile game;
        try {
            game = GameFile.read(Home.folder().resolve("game"));
        } catch (Problem problem) {
            String message = problem.getMessage() + "; unpack the whole zip again";
            System.err.println(message);
            tell(message);
            System.exit(1);
            return;
        }
        int status = 0;
        Path logFile = Home.profile(game).resolveSibling("crash.log");
        try (CrashLog log = new CrashLog(logFile)) {
            try {
                if (scripted) {
                    run(game, Script.named(asTyped(arguments[1])), log);
                } else {
                    GameLoop.play(game, () -> start(game, log), (engine, console) -> {
                        engine.greet();
                        return actions -> engine.step(actions, console);
                    });
                }
            } catch (RuntimeException | Error e) {
                String message = e instanceof Problem problem ? problem.getMessage() : "The game has crashed: " + e;
                LOG.error("{}", message, e);
                tell(message + "\n\nThe details are in " + logFile);
                status = 1;
            }
        }
        System.exit(status);
    }

    /** The Windows launcher moves to the game's folder, and says where it has come from. */
    private static Path asTyped(String path) {
        String folder = System.getenv("HOTCART_STARTED_IN");
        return folder == null || path.equals("-")
                ? Path.of(path)
                : Path.of(folder).resolve(path);
    }

    /** Shows a failure in a window, through the script that the launcher names when there is no terminal. */
    private static void tell(String message) {
        String script = System.getProperty("hotcart.teller");
        if (script != null) {
            try {
                new ProcessBuilder("sh", script, message).start().onExit().join();
            } catch (IOException e) {
                LOG.debug("The failure cannot be shown in a window", e);
            }
        }
    }

    private static Engine start(GameFile game, CrashLog log) {
        Engine engine = Home.start(game);
        log.describe(engine);
        engine.useProfile(Home.profile(game));
        PlayersMods.open(engine, Home.mods(game), besideTheLauncher());
        return engine;
    }

    private static List<Path> besideTheLauncher() {
        return List.of(Home.folder().resolve(Home.MODS));
    }

    private static void run(GameFile game, Script script, CrashLog log) {
        try (Engine engine = Home.start(game)) {
            log.describe(engine);
            PlayersMods.loadForScript(engine, Home.profile(game), Home.mods(game), besideTheLauncher());
            engine.startFirstLevel();
            script.runAll(engine, new Console(engine, script.folder()));
        }
    }
}
