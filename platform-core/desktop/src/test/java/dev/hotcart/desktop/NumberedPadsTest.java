package dev.hotcart.desktop;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

class NumberedPadsTest {
    private final List<Heard> heard = Stream.generate(Heard::new).limit(4).toList();
    private final NumberedPads pads = new NumberedPads(new Heard() {
        @Override
        public Optional<Inputs> pad(int number) {
            return Optional.of(heard.get(number - 1));
        }
    });

    private void press(int slot, int button) {
        requireNonNull(pads.in(slot))
                .add(GLFWGamepadState.create()
                        .axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, -1)
                        .axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, -1)
                        .buttons(button, (byte) GLFW.GLFW_PRESS));
    }

    @Test
    void aPadKeepsItsNumberWhenAnotherGoesAndANewOneTakesTheFreeNumber() {
        press(3, GLFW.GLFW_GAMEPAD_BUTTON_A);
        press(7, GLFW.GLFW_GAMEPAD_BUTTON_B);
        pads.deliver();

        pads.unplug(3);
        press(7, GLFW.GLFW_GAMEPAD_BUTTON_B);
        press(9, GLFW.GLFW_GAMEPAD_BUTTON_X);
        pads.deliver();

        assertThat(heard.get(0).events).containsExactly("+PAD_A", "-PAD_A", "+PAD_X");
        assertThat(heard.get(1).events).containsExactly("+PAD_B");
    }
}
