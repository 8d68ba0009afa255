package dev.hotcart.player;

import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Canvas;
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
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game in a window, in real time. */
public final class GameLoop implements Show, AutoCloseable {
    /** How often changed preferences are written, in steps. */
    private static final int PROFILE_STEPS = 120;

    private final Engine engine;
    private final Driver driver;
    private final Console console;
    private final Pacer pacer = new Pacer();
    private @Nullable Speaker speaker;
    private boolean hasDrawn;
    private boolean fullScreen;
    private long steps;

    private GameLoop(Engine engine, BiFunction<Engine, Console, Driver> driver) {
        this.engine = engine;
        this.console = new Console(engine, Path.of("").toAbsolutePath());
        engine.game().slots().writeAside();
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
            List<Path> padFolders = Stream.of(file.folder(), Home.profile(file).getParent())
                    .filter(Objects::nonNull)
                    .toList();
            Window.Settings settings =
                    new Window.Settings(file.name(), file.width(), file.height(), file.fullScreen(), true, padFolders);
            Window.open(
                    settings,
                    new DeviceFeed(devices),
                    frame -> Container.await(starting).frame(frame));
        } finally {
            Container.await(starting).close();
        }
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
        // Not before the first frame, which needs the processor more.
        if (speaker == null && hasDrawn) {
            engine.game().loadAhead();
            speaker = Speaker.open(engine.game().sound());
        }
        console.show(frame);

        for (int due = pacer.stepsDue(System.nanoTime()); due > 0; due--) {
            step(frame);
        }
        driver.afterSteps(frame);
        if (console.hasQuit() || driver.hasFinished()) {
            frame.close();
        }
        Canvas canvas = frame.canvas();
        engine.draw(canvas, driver.blend(pacer.fraction()));
        driver.draw(canvas);
        hasDrawn = true;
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
            speaker.close();
        }
        engine.close();
    }
}
