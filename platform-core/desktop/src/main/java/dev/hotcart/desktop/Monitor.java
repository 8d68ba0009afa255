package dev.hotcart.desktop;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;

/** A monitor and its place on the desktop, in screen coordinates. Its refresh rate is 0 where it is unknown. */
record Monitor(long handle, int x, int y, int width, int height, int refreshRate) {
    /** The monitors connected now, with the primary one first. */
    static List<Monitor> all() {
        List<Monitor> monitors = new ArrayList<>();
        PointerBuffer handles = GLFW.glfwGetMonitors();
        int[] x = new int[1];
        int[] y = new int[1];
        while (handles != null && handles.hasRemaining()) {
            long handle = handles.get();
            GLFWVidMode mode = GLFW.glfwGetVideoMode(handle);
            if (mode != null) {
                GLFW.glfwGetMonitorPos(handle, x, y);
                monitors.add(new Monitor(handle, x[0], y[0], mode.width(), mode.height(), mode.refreshRate()));
            }
        }
        return monitors;
    }

    boolean contains(int pointX, int pointY) {
        return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
    }

    /** The enlargement at which a new window leaves room for its title bar and the desktop's panels. */
    int comfortableScale(int pictureWidth, int pictureHeight) {
        return (int) Fit.of(pictureWidth, pictureHeight, width * 5 / 6, height * 5 / 6)
                .scale();
    }
}
