package dev.hotcart.cli.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShellTest {
    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @ValueSource(
            strings = {"plain", "Sky Race", "Bob's game", "cats&dogs", "$HOME", "wow!", "a(1)", "~me", "*", "\"b\""})
    void aShellReadsAQuotedPathBackAsItWas(String name) throws IOException {
        Process shell = new ProcessBuilder("sh", "-c", "printf %s/ " + Shell.POSIX.argument(Path.of(name))).start();

        assertThat(new String(shell.getInputStream().readAllBytes(), UTF_8)).isEqualTo(name + "/");
    }

    @Test
    void onlyWhatNeedsItIsQuotedAndNoPathLooksLikeAnOption() {
        assertThat(Shell.POSIX.argument(Path.of("skyway"))).isEqualTo("skyway");
        assertThat(Shell.WINDOWS.argument(Path.of("cats&dogs"))).isEqualTo("\"cats&dogs\"");
        assertThat(Shell.USERS.argument(Path.of("-x"))).matches("\\.[/\\\\]-x");
    }
}
