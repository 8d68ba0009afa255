package dev.hotcart.player;

import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.PcmSource;
import dev.hotcart.desktop.Frame;
import dev.hotcart.desktop.Show;
import dev.hotcart.desktop.Speaker;
import dev.hotcart.desktop.Window;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.bundle.Container;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.view.DeviceState;
import dev.hotcart.runtime.view.WindowChoice;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A game in a window, in real time. */
public final class GameLoop implements Show, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(GameLoop.class);

    /** How often changed preferences are written, in steps. */
    private static final int PROFILE_STEPS = 120;

    private final Engine engine;
    private final Driver driver;
    private final Console console;
    private final Pacer pacer = new Pacer();
    private @Nullable CompletableFuture<Optional<Speaker>> speaker;
    private boolean fullScreen;
    private long steps;

    private GameLoop(Engine engine, BiFunction<Engine, Console, Driver> driver) {
        this.engine = engine;
        this.console = new Console(engine, Path.of("").toAbsolutePath());
        this.driver = driver.apply(engine, console);
        this.fullScreen = engine.game().file().fullScreen();
    }

    /** Plays until the window is closed. The game starts on another thread while the window opens. */
    public static void play(GameFile file, Supplier<Engine> start, BiFunction<Engine, Console, Driver> driver) {
        DeviceState devices = new DeviceState();
        CompletableFuture<GameLoop> starting = CompletableFuture.supplyAsync(() -> {
            Engine engine = start.get();
            engine.game().view().connect(devices);
            return new GameLoop(engine, driver);
        });
        try {
            Window.Settings settings =
                    new Window.Settings(file.name(), file.width(), file.height(), file.fullScreen(), true);
            Window.open(
                    settings,
                    new DeviceFeed(devices),
                    frame -> Container.await(starting).frame(frame));
        } finally {
            Container.await(starting).close();
        }
    }

    private static Optional<Speaker> openSpeaker(PcmSource sound) {
        Optional<Speaker> speaker = Speaker.open(sound);
        if (speaker.isEmpty()) {
            LOG.info("There is no sound device, so the game is silent");
        }
        return speaker;
    }

    @Override
    public void frame(Frame frame) {
        try {
            play(frame);
        } catch (RuntimeException | Error crash) {
            engine.game().incidents().rescue();
            throw crash;
        }
    }

    private void play(Frame frame) {
        if (speaker == null) {
            speaker = CompletableFuture.supplyAsync(
                    () -> openSpeaker(engine.game().sound()));
        }
        console.show(frame);
        driver.beginFrame();
        for (int due = pacer.stepsDue(System.nanoTime()); due > 0; due--) {
            step(frame);
        }
        if (console.hasQuit() || driver.hasFinished()) {
            frame.close();
        }
        Canvas canvas = frame.canvas();
        engine.draw(canvas, driver.blend(pacer.fraction()));
        driver.draw(canvas);
    }

    private void step(Frame frame) {
        List<String> actions = engine.game().actionMap().poll();
        if (engine.game().view().devices().pressed().contains(Button.F11)) {
            windowChoice().choose(!frame.isFullScreen());
        }
        driver.step(actions);
        if (fullScreen != windowChoice().isFullScreen(engine.game().file().fullScreen())) {
            fullScreen = !fullScreen;
            frame.fullScreen(fullScreen);
        }
        if (++steps % PROFILE_STEPS == 0) {
            engine.saveProfile();
        }
    }

    private WindowChoice windowChoice() {
        return engine.game().view().singleton(WindowChoice.class);
    }

    @Override
    public void close() {
        if (speaker != null) {
            speaker.join().ifPresent(Speaker::close);
        }
        engine.close();
    }
}
