package dev.hotcart.desktop;

import static java.util.Objects.requireNonNull;

import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.system.AppSettings;
import com.jme3.system.SystemListener;
import com.jme3.system.lwjgl.LwjglDisplay;
import dev.hotcart.api.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWJoystickCallback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The system's window with jMonkeyEngine's renderer in it. The engine's application, scene graph, asset loaders and
 * thread are left out: they would slow the start, and its loop hides failures.
 */
final class Surface implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Surface.class);

    private final Context context = new Context();
    private final Window.Settings settings;
    private final int[] first = new int[1];
    private final int[] second = new int[1];
    private @Nullable Bounds beforeFullScreen;
    private int width;
    private int height;
    private double density = 1;

    private record Bounds(int x, int y, int width, int height) {}

    private Surface(Window.Settings settings) {
        this.settings = settings;
    }

    static Surface open(Window.Settings settings) {
        Display.connect();
        List<Monitor> monitors = Monitor.all();
        if (monitors.isEmpty()) {
            throw new Problem("The display has no monitor to open a window on; connect one.");
        }
        Surface surface = new Surface(settings);
        surface.create(monitors.get(0));
        return surface;
    }

    private void create(Monitor monitor) {
        int scale = monitor.comfortableScale(settings.width(), settings.height());
        int width = Math.min(settings.width() * scale, monitor.width());
        int height = Math.min(settings.height() * scale, monitor.height());
        AppSettings engine = new AppSettings(true);
        engine.setTitle(settings.title());
        engine.setRenderer(AppSettings.LWJGL_OPENGL32);
        engine.setResolution(width, height);
        engine.setCenterWindow(false);
        engine.setWindowXPosition(monitor.x() + (monitor.width() - width) / 2);
        engine.setWindowYPosition(monitor.y() + (monitor.height() - height) / 2);
        engine.setResizable(true);
        engine.setVSync(settings.vsync());
        engine.setGammaCorrection(false);
        engine.setDepthBits(0);
        engine.setUseRetinaFrameBuffer(true);
        context.start(engine);
        GLFW.glfwSetWindowAttrib(handle(), GLFW.GLFW_AUTO_ICONIFY, GLFW.GLFW_FALSE);
        GLFW.glfwSetWindowSizeLimits(handle(), width / scale, height / scale, GLFW.GLFW_DONT_CARE, GLFW.GLFW_DONT_CARE);
        fullScreen(settings.fullScreen());
    }

    long handle() {
        return context.getWindowHandle();
    }

    GLRenderer renderer() {
        return (GLRenderer) context.getRenderer();
    }

    /** Asks the system for the window's size if it may have changed, since asking waits for its server. */
    void measure() {
        if (!context.events.resized) {
            return;
        }
        context.events.resized = false;
        GLFW.glfwGetFramebufferSize(handle(), first, second);
        if (first[0] != width || second[0] != height) {
            width = first[0];
            height = second[0];
            GLFW.glfwGetWindowSize(handle(), first, second);
            density = first[0] == 0 ? 1 : (double) width / first[0];
        }
    }

    /** The width in real pixels, as last measured. It is 0 while the window is minimised on some systems. */
    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** Real pixels to a screen coordinate, which is the mouse's unit: 2 on a Retina display. */
    double density() {
        return density;
    }

    boolean isFullScreen() {
        return GLFW.glfwGetWindowMonitor(handle()) != 0;
    }

    /** Moves the same window to or from a monitor, so textures survive. The monitor keeps its video mode. */
    void fullScreen(boolean on) {
        if (on == isFullScreen()) {
            return;
        }
        if (on) {
            Bounds bounds = bounds();
            beforeFullScreen = bounds;
            List<Monitor> monitors = Monitor.all();
            monitors.stream()
                    .filter(each -> each.contains(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2))
                    .findFirst()
                    .or(() -> monitors.stream().findFirst())
                    .ifPresent(this::fill);
        } else {
            Bounds bounds = requireNonNull(beforeFullScreen);
            GLFW.glfwSetWindowMonitor(
                    handle(), 0, bounds.x, bounds.y, bounds.width, bounds.height, GLFW.GLFW_DONT_CARE);
        }
        context.events.resized = true;
        // Some drivers forget the interval when a window changes monitor.
        GLFW.glfwSwapInterval(settings.vsync() ? 1 : 0);
    }

    private void fill(Monitor monitor) {
        GLFW.glfwSetWindowMonitor(
                handle(), monitor.handle(), 0, 0, monitor.width(), monitor.height(), monitor.refreshRate());
    }

    private Bounds bounds() {
        GLFW.glfwGetWindowSize(handle(), first, second);
        return new Bounds(context.getWindowXPosition(), context.getWindowYPosition(), first[0], second[0]);
    }

    /** Puts what has been painted on the screen. */
    void swap() {
        GLFW.glfwSwapBuffers(handle());
        renderer().postFrame();
    }

    @Override
    public void close() {
        context.stop();
    }

    /** The engine's context, started and stopped on the caller's thread. */
    private static final class Context extends LwjglDisplay {
        private final Events events = new Events();

        void start(AppSettings engine) {
            setSettings(engine);
            setSystemListener(events);
            if (!startQuietly()) {
                destroyContext();
                GLFW.glfwTerminate();
                throw new Problem("The display offers no OpenGL 3.2 (" + events.firstError
                        + "); install or update the graphics driver.");
            }
            // The engine's handler assumes that its own joystick input is in use, and fails when a pad is plugged in.
            GLFWJoystickCallback pads = GLFW.glfwSetJoystickCallback(null);
            if (pads != null) {
                pads.free();
            }
        }

        /** The engine takes over the thread's uncaught exceptions, which are the caller's business. */
        private boolean startQuietly() {
            Thread thread = Thread.currentThread();
            Thread.UncaughtExceptionHandler handler = thread.getUncaughtExceptionHandler();
            try {
                return initInThread();
            } catch (LinkageError e) {
                events.handleError("its library cannot be loaded", e);
                return false;
            } finally {
                thread.setUncaughtExceptionHandler(handler);
            }
        }

        void stop() {
            deinitInThread();
        }
    }

    /** Hears the engine. Once the window is open, its errors are only features that a system lacks. */
    private static final class Events implements SystemListener {
        private @Nullable String firstError;
        private boolean resized = true;

        @Override
        public void handleError(String message, Throwable cause) {
            LOG.debug("The window system reports: {}", message, cause);
            if (firstError == null) {
                firstError = message;
            }
        }

        @Override
        public void initialize() {}

        @Override
        public void reshape(int width, int height) {
            resized = true;
        }

        @Override
        public void update() {}

        @Override
        public void requestClose(boolean escape) {}

        @Override
        public void gainFocus() {}

        @Override
        public void loseFocus() {}

        @Override
        public void destroy() {}
    }
}
