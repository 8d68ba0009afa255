package dev.hotcart.runtime.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Button;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DeviceStateTest {
    private static final Map<Character, Button> KEYS =
            Map.of('a', Button.A, 'b', Button.B, '\n', Button.ENTER, '<', Button.BACKSPACE);

    private final DeviceState devices = new DeviceState();
    private final StringBuilder seen = new StringBuilder();

    private void step() {
        devices.advance();
        seen.append(devices.typed());
        devices.pressed().forEach(key -> seen.append(key == Button.ENTER ? "\n" : key == Button.BACKSPACE ? "<" : ""));
    }

    @Test
    void textAndTheKeysThatEditItKeepTheirOrderHoweverFramesStall() {
        Random random = new Random(20);
        StringBuilder sent = new StringBuilder();
        for (int i = 0; i < 2000; i++) {
            char next = "aabb\n<".charAt(random.nextInt(6));
            sent.append(next);
            devices.button(KEYS.get(next), true);
            if (Character.isLetter(next)) {
                devices.type(next);
            }
            devices.button(KEYS.get(next), false);
            for (int due = random.nextInt(6) == 0 ? random.nextInt(30) : 0; due > 0; due--) {
                step();
            }
        }
        for (int i = 0; i < 4000; i++) {
            step();
        }
        assertThat(seen).hasToString(sent.toString());
    }

    @Test
    void aKeyThatTypesIsNotHeldUpByAnArrow() {
        devices.button(Button.LEFT, true);
        devices.button(Button.Z, true);
        devices.type('z');
        devices.button(Button.X, true);
        devices.advance();
        assertThat(devices.pressed()).containsExactly(Button.LEFT, Button.Z, Button.X);
    }
}
