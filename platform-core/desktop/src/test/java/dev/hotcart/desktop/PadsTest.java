package dev.hotcart.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Axis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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

    @Test
    void aPadWithNoTriggersHoldsNone() {
        frameWith(GLFWGamepadState.create());
        assertThat(heard.events).isEmpty();
        assertThat(heard.axes).isEmpty();
    }

    @Test
    void mappingsComeFromEachFolderAndThenFromTheVariable(@TempDir Path folder) throws IOException {
        String first = "03000000aaaa00000100000000010000,First Pad,a:b0,b:b1,platform:Linux,";
        String second = "03000000bbbb00000100000000010000,Second Pad,a:b1,";
        Files.writeString(
                folder.resolve("gamecontrollerdb.txt"), "\uFEFF" + first + "\r\n# A remark\r\n\r\nnot a mapping\r\n");

        assertThat(new PadMappings(List.of(folder, folder.resolve("absent"))).read(second))
                .containsExactly(first, second);
    }
}
