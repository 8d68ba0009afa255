package dev.hotcart.cli;

import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.desktop.Frame;
import dev.hotcart.desktop.Window;
import dev.hotcart.player.Console;
import dev.hotcart.player.DeviceFeed;
import dev.hotcart.player.Script;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.view.DeviceState;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Run a script at full speed.")
final class RunCommand implements Runnable {
    /** How long a script may run between two frames of its window. */
    private static final long FRAME_NANOS = 50_000_000;

    @Option(
            names = "--game",
            paramLabel = "GAME",
            description = "A game's folder. The default is a sandbox with no level.")
    private @Nullable Path game;

    @Option(names = "--window", description = "Show the game, and allow screenshots.")
    private boolean window;

    @Parameters(paramLabel = "SCRIPT", description = "A file of commands, or - for standard input.")
    private Path script;

    RunCommand() {}

    RunCommand(@Nullable Path game, Path script) {
        this.game = game;
        this.script = script;
    }

    @Override
    public void run() {
        Script lines = Script.named(script);
        GameFile file = game == null ? GameFile.sandbox() : GameFile.read(game);
        try (Engine engine = GameBundle.start(file)) {
            engine.startFirstLevel();
            Console console = new Console(engine, lines.folder());
            if (window) {
                engine.game().loadAhead();
                Window.Settings settings = new Window.Settings(file.name(), file.width(), file.height(), false, false);
                Window.open(
                        settings,
                        new DeviceFeed(new DeviceState()),
                        frame -> runForAFrame(lines, engine, console, frame));
            } else {
                lines.runAll(engine, console);
            }
        }
    }

    private static void runForAFrame(Script lines, Engine engine, Console console, Frame frame) {
        console.show(frame);
        long start = System.nanoTime();
        while (System.nanoTime() - start < FRAME_NANOS) {
            if (console.hasQuit() || !lines.hasNext()) {
                frame.close();
                return;
            }
            lines.runNext(line -> engine.run(line, console));
        }
        engine.draw(frame.canvas(), 1);
    }
}
