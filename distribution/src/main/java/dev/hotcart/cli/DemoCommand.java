package dev.hotcart.cli;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Image;
import dev.hotcart.cli.play.Playtest;
import dev.hotcart.cli.play.ScriptedTour;
import dev.hotcart.cli.play.Tour;
import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.desktop.Window;
import dev.hotcart.level.Images;
import dev.hotcart.player.DeviceFeed;
import dev.hotcart.player.Home;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.view.DeviceState;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "demo", description = "Play a tour of the demo game, with live swaps. Any key takes over.")
final class DemoCommand implements Runnable {
    /** Twenty pictures a second. */
    private static final int STEPS_PER_PICTURE = 3;

    @Option(names = "--frames", paramLabel = "DIR", description = "Write the tour as PNG files, twenty a second.")
    private @Nullable Path frames;

    private int pictures;

    @Override
    public void run() {
        GameFile file = GameFile.read(Home.demo());
        Path script = Home.demo().resolve("tour.script");
        if (frames != null
                && Files.isDirectory(frames)
                && Home.filesIn(frames, ".png").stream()
                        .anyMatch(picture -> picture.getFileName().toString().matches("\\d{4,}\\.png"))) {
            throw new Problem(frames + " has numbered pictures already; delete them, or name another folder");
        }
        if (frames == null && playedInAWindow(file, script)) {
            return;
        }
        try (Engine engine = GameBundle.start(file)) {
            engine.startFirstLevel();
            Tour tour = new ScriptedTour(script, engine, true);
            if (frames == null) {
                System.out.println("There is no display, so the tour runs headless.");
                while (tour.isRunning()) {
                    tour.step();
                }
            } else {
                film(engine, tour, frames);
            }
        }
    }

    /** The game starts while the display is tried, so a display that does not answer is found out afterwards. */
    private static boolean playedInAWindow(GameFile file, Path script) {
        if (Window.isRuledOut()) {
            return false;
        }
        try {
            Playtest.play(file, () -> PlayCommand.start(file), engine -> new ScriptedTour(script, engine, false));
            return true;
        } catch (Problem problem) {
            if (Window.isAvailable()) {
                throw problem;
            }
            return false;
        }
    }

    private void film(Engine engine, Tour tour, Path folder) {
        GameFile file = engine.game().file();
        Window.Settings settings = new Window.Settings(file.name(), file.width(), file.height(), false, false);
        Window.open(settings, new DeviceFeed(new DeviceState()), frame -> {
            for (int i = 0; i < STEPS_PER_PICTURE; i++) {
                tour.step();
            }
            Image picture = frame.capture(canvas -> {
                engine.draw(canvas, 1);
                tour.draw(canvas);
            });
            Disk.write(folder.resolve(String.format(Locale.ROOT, "%04d.png", pictures++)), Images.png(picture));
            if (!tour.isRunning()) {
                frame.close();
            }
        });
    }
}
