package dev.hotcart.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.Problem;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class NoDisplayTest {
    @TempDir
    Path folder;

    static final class Opener {
        public static void main(String[] arguments) {
            System.out.println(Window.isAvailable());
            try {
                Window.open(new Window.Settings("Hotcart test", 320, 180, false, true), new Heard(), Frame::close);
            } catch (Problem problem) {
                System.out.println(problem.getMessage());
            }
        }
    }

    @Test
    void withNoDisplayThereIsOneSentenceAndNothingElse() throws Exception {
        assertThat(Child.run(Opener.class, Map.of(), folder))
                .containsExactly(
                        "false", "There is no display to open a window on; run this from a desktop, or set DISPLAY.");
    }

    @Test
    void aDeadDisplayIsNamed() throws Exception {
        String gone = folder.resolve("gone").toString();
        assertThat(Child.run(Opener.class, Map.of("WAYLAND_DISPLAY", gone), folder))
                .containsExactly(
                        "false",
                        "There is no display at WAYLAND_DISPLAY=" + gone
                                + " that answers; run this from a desktop, or correct WAYLAND_DISPLAY.");
        assertThat(Child.run(Opener.class, Map.of("DISPLAY", "nonsense"), folder))
                .containsExactly(
                        "false",
                        "There is no display at DISPLAY=nonsense that answers; run this from a desktop, or correct"
                                + " DISPLAY.");
    }
}
