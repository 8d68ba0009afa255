package dev.hotcart.player;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.game.GameFile;
import java.nio.file.Path;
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
            System.err.println(problem.getMessage() + "; unpack the whole zip again");
            System.exit(1);
            return;
        }
        int status = 0;
        try (CrashLog log = new CrashLog(Home.profile(game).resolveSibling("crash.log"))) {
            try {
                if (scripted) {
                    run(game, Script.named(Path.of(arguments[1])), log);
                } else {
                    GameLoop.play(game, () -> start(game, log), (engine, console) -> {
                        engine.greet();
                        return actions -> engine.step(actions, console);
                    });
                }
            } catch (RuntimeException | Error e) {
                LOG.error("{}", e instanceof Problem ? e.getMessage() : "The game has crashed: " + e, e);
                status = 1;
            }
        }
        System.exit(status);
    }

    private static Engine start(GameFile game, CrashLog log) {
        Engine engine = Home.start(game);
        log.describe(engine);
        engine.useProfile(Home.profile(game));
        engine.startFirstLevel();
        return engine;
    }

    private static void run(GameFile game, Script script, CrashLog log) {
        try (Engine engine = Home.start(game)) {
            log.describe(engine);
            engine.startFirstLevel();
            script.runAll(engine, new Console(engine, script.folder()));
        }
    }
}
