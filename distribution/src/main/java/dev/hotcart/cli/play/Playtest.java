package dev.hotcart.cli.play;

import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Devices;
import dev.hotcart.api.host.Pen;
import dev.hotcart.desktop.Frame;
import dev.hotcart.player.Console;
import dev.hotcart.player.Driver;
import dev.hotcart.player.GameLoop;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.game.GameFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** A game in a window as its makers play it: with the time keys, notices from the log, and perhaps a tour. */
public final class Playtest implements Driver {
    /** What focuses the window or fills the screen, and so does not end a tour. */
    private static final Set<Button> OF_THE_WINDOW =
            Set.of(Button.MOUSE_LEFT, Button.F11, Button.LEFT_ALT, Button.RIGHT_ALT);

    /** In the picture's pixels. */
    private static final int CAPTION_HEIGHT = 2 * Pen.LINE_HEIGHT + 4;

    private final Engine engine;
    private final Console console;
    private final Tour tour;
    private final Attendant attendant;
    private final Notices notices;
    private final TimeMachine time;
    private final Optional<Path> profileFolder;

    private Playtest(Engine engine, Console console, Tour tour, Attendant attendant, Notices notices) {
        this.engine = engine;
        this.console = console;
        this.tour = tour;
        this.attendant = attendant;
        this.notices = notices;
        this.time = new TimeMachine(engine, console);
        this.profileFolder = engine.game().view().profileFolder();
    }

    /** Plays until the window is closed. */
    public static void play(GameFile file, Supplier<Engine> start, Function<Engine, Tour> tour) {
        play(file, start, tour, Attendant.NONE);
    }

    public static void play(GameFile file, Supplier<Engine> start, Function<Engine, Tour> tour, Attendant attendant) {
        try (Notices notices = new Notices()) {
            GameLoop.play(
                    file,
                    start,
                    (engine, console) -> new Playtest(engine, console, tour.apply(engine), attendant, notices));
        }
    }

    @Override
    public void afterSteps(Frame frame) {
        attendant.attend(console);
    }

    @Override
    public void step(List<String> actions) {
        Devices devices = engine.game().view().devices();
        List<Button> pressed = devices.pressed();
        if (!OF_THE_WINDOW.containsAll(pressed)) {
            tour.takeOver();
        }
        // A tour must not write over the player's saves.
        engine.game().view().keepFilesIn(tour.isRunning() ? Optional.empty() : profileFolder);
        if (tour.isRunning()) {
            tour.step();
        } else {
            time.step(actions, devices);
        }
        notices.step();
    }

    @Override
    public double blend(double fraction) {
        return time.blend(fraction);
    }

    @Override
    public void draw(Canvas canvas) {
        time.draw(canvas);
        tour.draw(canvas);
        // A docked tool shows the log itself.
        if (!canvas.isDocked()) {
            Canvas window = canvas.window();
            notices.draw(window, tour.isRunning() ? CAPTION_HEIGHT * window.height() / canvas.height() : 0);
        }
        attendant.draw(canvas);
    }

    @Override
    public boolean hasFinished() {
        return tour.hasFinished();
    }
}
