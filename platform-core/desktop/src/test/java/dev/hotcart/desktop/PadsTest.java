package dev.hotcart.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Axis;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

class PadsTest {
    private final Heard heard = new Heard();
    private final Pads pads = new Pads(new HeldButtons(heard), heard);

    private static GLFWGamepadState resting() {
        return GLFWGamepadState.create()
                .axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, -1)
                .axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, -1);
    }

    private static GLFWGamepadState pressing(int button) {
        return resting().buttons(button, (byte) GLFW.GLFW_PRESS);
    }

    private void frameWith(GLFWGamepadState... connected) {
        Stream.of(connected).forEach(pads::add);
        pads.deliver();
    }

    @Test
    void aPadAtRestIsSilentEvenIfItsStickDrifts() {
        frameWith(resting().axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X, 0.1f));
        assertThat(heard.events).isEmpty();
        assertThat(heard.axes).isEmpty();
    }

    @Test
    void aStickThatTremblesAroundHalfWayPressesOnce() {
        for (float y : new float[] {-0.45f, -0.55f, -0.45f, -0.55f, -0.4f}) {
            frameWith(resting().axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y, y));
        }
        assertThat(heard.events).containsExactly("+STICK_UP");
        frameWith(resting().axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y, -0.3f));
        assertThat(heard.events).containsExactly("+STICK_UP", "-STICK_UP");
    }

    @Test
    void unpluggingReleasesButtonsAndCentresAxes() {
        frameWith(pressing(GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT).axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, 1));
        assertThat(heard.axes).isEqualTo(Map.of(Axis.RIGHT_TRIGGER, 1.0));
        frameWith();
        assertThat(heard.events).containsExactly("+PAD_LEFT", "+PAD_RIGHT_TRIGGER", "-PAD_LEFT", "-PAD_RIGHT_TRIGGER");
        assertThat(heard.axes).isEqualTo(Map.of(Axis.RIGHT_TRIGGER, 0.0));
    }

    @Test
    void aSecondPadAtRestDoesNotCancelTheFirst() {
        frameWith(pressing(GLFW.GLFW_GAMEPAD_BUTTON_A).axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X, -1), resting());
        assertThat(heard.events).containsExactly("+PAD_A");
        assertThat(heard.axes).isEqualTo(Map.of(Axis.RIGHT_X, -1.0));
    }
}
