package dev.hotcart.desktop;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.level.Box;
import dev.hotcart.desktop.picture.Drawing;
import dev.hotcart.desktop.picture.Painter;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** An open window's life: input, the show, painting and waiting, over and over. */
final class FrameLoop implements Frame {
    /** Tools get the largest whole unit that leaves them at least this much room. */
    private static final int TOOLS_WIDTH = 560;

    private static final int TOOLS_HEIGHT = 320;

    /** How often to look for unknown pads and for another keyboard layout. */
    private static final long SURVEY_NANOS = 1_000_000_000;

    private final Surface surface;
    private final Window.Settings settings;
    private final Inputs inputs;
    private final Painter painter;
    private final Drawing drawing;
    private int windowWidth;
    private int windowHeight;
    private int unit = 1;
    private long previousNanos;
    private Fit whole = new Fit(1, 0, 0);

    /** Where the last frame was shown, which is what the mouse is aimed at. */
    private Fit fit = whole;

    FrameLoop(Surface surface, Window.Settings settings, Inputs inputs) {
        this.surface = surface;
        this.settings = settings;
        this.inputs = inputs;
        painter = new Painter(surface.renderer(), settings.width(), settings.height());
        drawing = painter.newDrawing();
    }

    void run(Show show) {
        int fastestRate =
                Monitor.all().stream().mapToInt(Monitor::refreshRate).max().orElse(0);
        Pacer pacer = new Pacer(fastestRate, System.nanoTime());
        PadMappings mappings = new PadMappings(settings.padFolders());
        mappings.install();
        long nextSurvey = System.nanoTime();
        rehearse();
        try (InputPump pump = new InputPump(surface.handle(), inputs)) {
            while (!GLFW.glfwWindowShouldClose(surface.handle())) {
                long start = System.nanoTime();
                pump.poll();
                if (System.nanoTime() - nextSurvey >= 0) {
                    nextSurvey = System.nanoTime() + SURVEY_NANOS;
                    mappings.nameTheUnknown();
                    inputs.labels(Keys.labels());
                }
                measure();
                pump.deliverMouse(fit, surface.density());
                pump.deliverWindow(drawing.window().width(), drawing.window().height(), unit, surface.density());
                drawing.clear();
                show.frame(this);
                fit = compose(drawing);
                painter.endFrame();
                previousNanos = System.nanoTime() - start;
                surface.swap();
                if (settings.vsync()) {
                    LockSupport.parkNanos(pacer.nanosToWait(System.nanoTime()));
                }
            }
        }
    }

    /** Has the driver compile its shaders while the game is still starting. Nothing is shown. */
    private void rehearse() {
        measure();
        drawing.screen(0).sprite(new Image(1, 1, new int[] {0xFF000000}).whole(), 0, 0, 1, 1);
        compose(drawing);
    }

    private void measure() {
        surface.measure();
        int width = surface.width();
        int height = surface.height();
        if (width != windowWidth || height != windowHeight) {
            windowWidth = width;
            windowHeight = height;
            whole = Fit.of(settings.width(), settings.height(), width, height);
            fit = whole;
            unit = Math.max(1, Math.min(width / TOOLS_WIDTH, height / TOOLS_HEIGHT));
            drawing.putIn(newTools());
        }
    }

    private Drawing newTools() {
        return painter.newTools(Math.max(1, windowWidth / unit), Math.max(1, windowHeight / unit), unit);
    }

    /** Paints a picture and puts it in the window, with its tools, and returns where it lies. */
    private Fit compose(Drawing painted) {
        Box dock = painted.dockedIn();
        Fit place = dock == null ? whole : Fit.inside(settings.width(), settings.height(), dock, unit);
        painter.paint(painted, place.scale());
        painter.enlarge(place.scale(), place.left(), windowHeight - place.top());
        if (windowHeight > 0) {
            painter.paintTools(painted.window(), windowHeight);
        }
        return place;
    }

    @Override
    public long previousNanos() {
        return previousNanos;
    }

    @Override
    public Canvas canvas() {
        return drawing;
    }

    @Override
    public Image capture(Consumer<Canvas> draw) {
        Drawing captured = painter.newDrawing();
        captured.putIn(newTools());
        draw.accept(captured);
        if (!captured.isDocked() || windowHeight == 0) {
            painter.paint(captured, 1);
            return painter.read();
        }
        compose(captured);
        return painter.readWindow(windowWidth, windowHeight);
    }

    @Override
    public void fullScreen(boolean on) {
        surface.fullScreen(on);
        measure();
    }

    @Override
    public boolean isFullScreen() {
        return surface.isFullScreen();
    }

    @Override
    public void icon(@Nullable Image icon) {
        WindowIcon.set(surface.handle(), icon);
    }

    @Override
    public void close() {
        GLFW.glfwSetWindowShouldClose(surface.handle(), true);
    }
}
