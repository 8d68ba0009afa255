package dev.hotcart.desktop;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.desktop.picture.Drawing;
import dev.hotcart.desktop.picture.Painter;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.lwjgl.glfw.GLFW;

/** An open window's life: input, the show, painting and waiting, over and over. */
final class FrameLoop implements Frame {
    private final Surface surface;
    private final Window.Settings settings;
    private final Inputs inputs;
    private final Painter painter;
    private final Drawing drawing;
    private int windowWidth;
    private int windowHeight;
    private Fit fit = new Fit(1, 0, 0);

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
        try (InputPump pump = new InputPump(surface.handle(), inputs)) {
            while (!GLFW.glfwWindowShouldClose(surface.handle())) {
                pump.poll();
                measure();
                pump.deliverMouse(fit, surface.density());
                drawing.clear();
                show.frame(this);
                present();
                if (settings.vsync()) {
                    LockSupport.parkNanos(pacer.nanosToWait(System.nanoTime()));
                }
            }
        }
    }

    private void measure() {
        int width = surface.width();
        int height = surface.height();
        if (width != windowWidth || height != windowHeight) {
            windowWidth = width;
            windowHeight = height;
            fit = Fit.of(settings.width(), settings.height(), width, height);
        }
    }

    private void present() {
        painter.paint(drawing);
        painter.enlarge(fit.scale(), fit.left(), windowHeight - fit.top());
        painter.endFrame();
        surface.swap();
    }

    @Override
    public Canvas canvas() {
        return drawing;
    }

    @Override
    public Image capture(Consumer<Canvas> draw) {
        Drawing captured = painter.newDrawing();
        draw.accept(captured);
        painter.paint(captured);
        return painter.read();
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
    public void close() {
        GLFW.glfwSetWindowShouldClose(surface.handle(), true);
    }
}
