package dev.hotcart.desktop;

import dev.hotcart.api.Problem;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.Platform;

/** The connection to the system's display. Once made, it lasts until a window closes. */
final class Display {
    private static final int PATIENCE_SECONDS = 5;

    /** The latest attempt on Linux. GLFW cannot be entered again while one hangs. */
    private static @Nullable FutureTask<Boolean> attempt;

    private Display() {}

    /** Starts GLFW, unless it has been started, or throws a {@link Problem}. */
    static synchronized void connect() {
        try {
            if (Platform.get() == Platform.LINUX) {
                connectOnLinux();
            } else if (!GLFW.glfwInit()) {
                throw new Problem("There is no display to open a window on; run this from a desktop.");
            }
        } catch (IllegalStateException wrongThread) {
            throw new Problem(
                    "A window on macOS needs the first thread; start Java with -XstartOnFirstThread.", wrongThread);
        } catch (LinkageError e) {
            throw new Problem(
                    "The window library cannot be loaded on this system; check that the temporary folder lets"
                            + " programs run.",
                    e);
        }
    }

    static boolean isUnnamed() {
        return Platform.get() == Platform.LINUX
                && variable("DISPLAY").isEmpty()
                && variable("WAYLAND_DISPLAY").isEmpty();
    }

    /** Names the protocol, because Wayland's library writes to standard error when it is tried in vain. */
    private static void connectOnLinux() {
        boolean x11 = !variable("DISPLAY").isEmpty();
        boolean wayland = !variable("WAYLAND_DISPLAY").isEmpty();
        if (isUnnamed()) {
            throw new Problem("There is no display to open a window on; run this from a desktop, or set DISPLAY.");
        }
        if ((x11 && answers(GLFW.GLFW_PLATFORM_X11)) || (wayland && answers(GLFW.GLFW_PLATFORM_WAYLAND))) {
            return;
        }
        String name = x11 ? "DISPLAY" : "WAYLAND_DISPLAY";
        throw new Problem("There is no display at " + name + "=" + variable(name)
                + " that answers; run this from a desktop, or correct " + name + ".");
    }

    /** Connects on another thread, because a display server that has frozen keeps its callers waiting for ever. */
    private static boolean answers(int platform) {
        if (attempt != null && !attempt.isDone()) {
            return false;
        }
        GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, platform);
        FutureTask<Boolean> connecting = new FutureTask<>(GLFW::glfwInit);
        attempt = connecting;
        Thread thread = new Thread(connecting, "hotcart-display");
        thread.setDaemon(true);
        thread.start();
        try {
            return connecting.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private static String variable(String name) {
        return System.getenv().getOrDefault(name, "");
    }
}
