package dev.hotcart.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Button;
import java.util.EnumSet;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

class KeysTest {
    @Test
    void everyKeyAndMouseButtonHasExactlyOneCode() {
        Stream<Button> keys = IntStream.rangeClosed(-1, GLFW.GLFW_KEY_LAST).mapToObj(Keys::key);
        Stream<Button> mouse =
                IntStream.rangeClosed(0, GLFW.GLFW_MOUSE_BUTTON_LAST).mapToObj(Keys::mouse);
        assertThat(Stream.concat(keys, mouse).filter(Objects::nonNull))
                .containsExactlyInAnyOrderElementsOf(EnumSet.range(Button.A, Button.MOUSE_MIDDLE));
    }
}
