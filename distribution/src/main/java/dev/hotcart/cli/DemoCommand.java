package dev.hotcart.cli;

import dev.hotcart.cli.play.GameLoop;
import dev.hotcart.cli.play.ScriptedTour;
import dev.hotcart.cli.play.Tour;
import dev.hotcart.desktop.Window;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.game.GameFile;
import java.nio.file.Path;
import picocli.CommandLine.Command;

@Command(name = "demo", description = "Play a tour of the demo game, with live swaps. Any key takes over.")
final class DemoCommand implements Runnable {
    @Override
    public void run() {
        GameFile file = GameFile.read(Home.demo());
        Path script = Home.demo().resolve("tour.script");
        if (Window.isAvailable()) {
            GameLoop.play(file, () -> PlayCommand.start(file), engine -> new ScriptedTour(script, engine, false));
            return;
        }
        System.out.println("There is no display, so the tour runs headless.");
        try (Engine engine = Home.start(file)) {
            engine.startFirstLevel();
            Tour tour = new ScriptedTour(script, engine, true);
            while (tour.isRunning()) {
                tour.step();
            }
        }
    }
}
