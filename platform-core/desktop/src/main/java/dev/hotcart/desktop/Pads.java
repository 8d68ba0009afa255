package dev.hotcart.desktop;

import dev.hotcart.api.host.Axis;
import dev.hotcart.api.host.Button;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

/** All connected pads as one: a button is down if it is down on any, and an axis follows the pad pushed furthest. */
final class Pads {
    /** A worn stick rests this far from its centre. */
    private static final double DEAD_ZONE = 0.15;

    /** An axis presses its button at one value and releases it at a lower one, so a shaky thumb cannot chatter. */
    private static final double PRESS = 0.5;

    private static final double RELEASE = 0.35;

    /** In the order of GLFW's numbers. The guide button belongs to the system. */
    private static final @Nullable Button[] BUTTONS = {
        Button.PAD_A,
        Button.PAD_B,
        Button.PAD_X,
        Button.PAD_Y,
        Button.PAD_LEFT_BUMPER,
        Button.PAD_RIGHT_BUMPER,
        Button.PAD_BACK,
        Button.PAD_START,
        null,
        Button.PAD_LEFT_THUMB,
        Button.PAD_RIGHT_THUMB,
        Button.PAD_UP,
        Button.PAD_RIGHT,
        Button.PAD_DOWN,
        Button.PAD_LEFT
    };

    /** In the order of GLFW's numbers. */
    private static final Axis[] AXES = {
        Axis.LEFT_X, Axis.LEFT_Y, Axis.RIGHT_X, Axis.RIGHT_Y, Axis.LEFT_TRIGGER, Axis.RIGHT_TRIGGER
    };

    private final HeldButtons held;
    private final Inputs inputs;
    private final boolean[] pressed = new boolean[BUTTONS.length];
    private final double[] pushed = new double[AXES.length];
    private final double[] delivered = new double[AXES.length];

    Pads(HeldButtons held, Inputs inputs) {
        this.held = held;
        this.inputs = inputs;
    }

    /** Counts one pad towards the next delivery. */
    void add(GLFWGamepadState pad) {
        for (int i = 0; i < BUTTONS.length; i++) {
            pressed[i] |= pad.buttons(i) == GLFW.GLFW_PRESS;
        }
        for (int i = 0; i < AXES.length; i++) {
            double value = i >= GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER ? pull(pad.axes(i)) : pad.axes(i);
            if (Math.abs(value) > Math.abs(pushed[i])) {
                pushed[i] = value;
            }
        }
    }

    /** GLFW's triggers run from -1 to 1, and the middle lies between two of their steps. Exactly 0 is one that the pad lacks. */
    private static double pull(float trigger) {
        return trigger == 0 ? 0 : (trigger + 1) / 2;
    }

    /** Delivers what has changed. A pad that was not added since the last delivery is at rest. */
    void deliver() {
        for (int i = 0; i < BUTTONS.length; i++) {
            Button button = BUTTONS[i];
            if (button != null) {
                held.set(button, pressed[i]);
            }
        }
        for (int i = 0; i < AXES.length; i++) {
            double value = withoutDeadZone(pushed[i]);
            if (value != delivered[i]) {
                delivered[i] = value;
                inputs.axis(AXES[i], value);
            }
        }
        push(Button.STICK_LEFT, -pushed[GLFW.GLFW_GAMEPAD_AXIS_LEFT_X]);
        push(Button.STICK_RIGHT, pushed[GLFW.GLFW_GAMEPAD_AXIS_LEFT_X]);
        push(Button.STICK_UP, -pushed[GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y]);
        push(Button.STICK_DOWN, pushed[GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y]);
        push(Button.PAD_LEFT_TRIGGER, pushed[GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER]);
        push(Button.PAD_RIGHT_TRIGGER, pushed[GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER]);
        Arrays.fill(pressed, false);
        Arrays.fill(pushed, 0);
    }

    private void push(Button button, double amount) {
        held.set(button, amount >= (held.isDown(button) ? RELEASE : PRESS));
    }

    private static double withoutDeadZone(double value) {
        double beyond = Math.abs(value) - DEAD_ZONE;
        return beyond > 0 ? Math.copySign(beyond / (1 - DEAD_ZONE), value) : 0;
    }
}
