package dev.hotcart.desktop;

import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.WindowArea;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;
import org.lwjgl.system.Callback;

/** Carries GLFW's events to the {@link Inputs}. */
final class InputPump implements AutoCloseable {
    private final long window;
    private final Inputs inputs;
    private final HeldButtons held;
    private final Pads pads;
    private final NumberedPads numbered;
    private final GLFWGamepadState padState = GLFWGamepadState.create();

    /** Events wait here, because an exception cannot pass through the native code that reports them. */
    private final Deque<Runnable> events = new ArrayDeque<>();

    private boolean focused = true;
    private double cursorX;
    private double cursorY;
    private int mouseX;
    private int mouseY;
    private WindowArea area = WindowArea.HEADLESS;

    InputPump(long window, Inputs inputs) {
        this.window = window;
        this.inputs = inputs;
        held = new HeldButtons(inputs);
        pads = new Pads(held, inputs);
        numbered = new NumberedPads(inputs);
        double[] x = new double[1];
        double[] y = new double[1];
        GLFW.glfwGetCursorPos(window, x, y);
        moved(x[0], y[0]);
        GLFW.glfwSetKeyCallback(
                window, (w, key, scanCode, action, modifiers) -> keyed(Keys.key(key), action, modifiers));
        GLFW.glfwSetMouseButtonCallback(window, (w, button, action, modifiers) -> changed(Keys.mouse(button), action));
        GLFW.glfwSetCharCallback(window, (w, codePoint) -> events.add(() -> inputs.typed(codePoint)));
        GLFW.glfwSetScrollCallback(window, (w, sideways, turns) -> scrolled(turns));
        GLFW.glfwSetCursorPosCallback(window, (w, newX, newY) -> moved(newX, newY));
        // The engine frees the focus callback that this one displaces.
        GLFW.glfwSetWindowFocusCallback(window, (w, gained) -> events.add(() -> focus(gained)));
    }

    /** Delivers all that has happened to keys, buttons and pads since the last call. */
    void poll() {
        GLFW.glfwPollEvents();
        while (!events.isEmpty()) {
            events.remove().run();
        }
        // Asking every slot each frame is all that hot-plugging takes.
        for (int slot = GLFW.GLFW_JOYSTICK_1; focused && slot <= GLFW.GLFW_JOYSTICK_LAST; slot++) {
            if (GLFW.glfwGetGamepadState(slot, padState)) {
                pads.add(padState);
                Pads own = numbered.in(slot);
                if (own != null) {
                    own.add(padState);
                }
            } else {
                numbered.unplug(slot);
            }
        }
        pads.deliver();
        numbered.deliver();
    }

    /** Delivers the mouse's place in the picture, which a resize changes as much as a movement does. */
    void deliverMouse(Fit fit, double density) {
        int x = fit.pictureX(cursorX * density);
        int y = fit.pictureY(cursorY * density);
        if (x != mouseX || y != mouseY) {
            mouseX = x;
            mouseY = y;
            inputs.mouse(x, y);
        }
    }

    /** Delivers the window's size and the mouse's place in it, in units of some real pixels each. */
    void deliverWindow(int width, int height, int unit, double density) {
        int x = (int) Math.floor(cursorX * density / unit);
        int y = (int) Math.floor(cursorY * density / unit);
        if (width != area.width() || height != area.height() || x != area.mouseX() || y != area.mouseY()) {
            area = new WindowArea(width, height, x, y);
            inputs.window(area);
        }
    }

    /** Alt+Enter stands in for F11, which macOS keeps for itself. */
    private void keyed(@Nullable Button key, int action, int modifiers) {
        if (key == Button.ENTER && action == GLFW.GLFW_PRESS && (modifiers & GLFW.GLFW_MOD_ALT) != 0) {
            changed(Button.F11, GLFW.GLFW_PRESS);
            changed(Button.F11, GLFW.GLFW_RELEASE);
        } else {
            changed(key, action);
        }
    }

    private void changed(@Nullable Button button, int action) {
        if (button != null && action != GLFW.GLFW_REPEAT) {
            events.add(() -> held.set(button, action == GLFW.GLFW_PRESS));
        }
    }

    private void scrolled(double turns) {
        if (turns != 0) {
            events.add(() -> inputs.wheel(turns));
        }
    }

    private void moved(double x, double y) {
        cursorX = x;
        cursorY = y;
    }

    private void focus(boolean gained) {
        focused = gained;
        if (!gained) {
            held.releaseAll();
        }
    }

    @Override
    public void close() {
        free(GLFW.glfwSetKeyCallback(window, null));
        free(GLFW.glfwSetMouseButtonCallback(window, null));
        free(GLFW.glfwSetCharCallback(window, null));
        free(GLFW.glfwSetScrollCallback(window, null));
        free(GLFW.glfwSetCursorPosCallback(window, null));
        free(GLFW.glfwSetWindowFocusCallback(window, null));
    }

    private static void free(@Nullable Callback callback) {
        if (callback != null) {
            callback.free();
        }
    }
}
