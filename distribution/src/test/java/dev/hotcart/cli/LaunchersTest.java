package dev.hotcart.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.runtime.asset.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shell launchers of a checkout, the zip and an export, with scripts that stand in for other systems' programs. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it starts the shell launchers")
class LaunchersTest {
    private static final Path LAUNCHERS = Path.of("src/main/launchers");
    private static final Path EXPORT = Path.of("src/main/resources/dev/hotcart/cli/export");

    @TempDir
    Path folder;

    @BeforeEach
    void layThemOut() throws IOException {
        copy(Path.of("../hotcart"), "checkout/hotcart");
        copy(Path.of("src/checkout/BuildCheckout.java"), "checkout/distribution/src/checkout/BuildCheckout.java");
        copy(LAUNCHERS.resolve("hotcart"), "zip/bin/hotcart");
        copy(EXPORT.resolve("launcher.sh"), "export/game.sh");
        copy(EXPORT.resolve("tell.sh"), "export/lib/tell.sh");
        for (String place : new String[] {"checkout/distribution/src/main/launchers", "zip/bin", "export/lib"}) {
            copy(LAUNCHERS.resolve("find-java.sh"), place + "/find-java.sh");
        }
        program("path/zenity", "echo \"$@\" >told.part; mv told.part told");
    }

    private void copy(Path from, String to) throws IOException {
        Disk.write(folder.resolve(to), Files.readAllBytes(from));
        assertThat(folder.resolve(to).toFile().setExecutable(true)).isTrue();
    }

    private void program(String name, String script) {
        Disk.write(folder.resolve(name), ("#!/bin/sh\n" + script + "\n").getBytes(UTF_8));
        assertThat(folder.resolve(name).toFile().setExecutable(true)).isTrue();
    }

    private Launcher launcher(String name, Path workingFolder) {
        return new Launcher(workingFolder)
                .through(folder.resolve(name))
                .with("PATH", folder.resolve("path") + ":" + System.getenv("PATH"));
    }

    private String refusal(String name) throws Exception {
        Launcher.Result result =
                launcher(name, folder).with("JAVA_HOME", folder + "/jdk").run("run", "a.script");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).hasLineCount(1).contains("17 or newer");
        return result.err();
    }

    @ParameterizedTest
    @ValueSource(strings = {"checkout/hotcart", "zip/bin/hotcart", "export/game.sh"})
    void eachSaysWhatIsWrongWithJava(String name) throws Exception {
        assertThat(refusal(name)).contains("no Java was found in JAVA_HOME");

        program("jdk/bin/java", "echo 'Unable to locate a Java Runtime.' >&2; exit 1");
        assertThat(refusal(name)).contains("no working Java", "Unable to locate");

        program("jdk/bin/java", "echo 'openjdk version \"11.0.2\" 2019-01-15' >&2");
        assertThat(refusal(name)).contains("is Java 11, which is too old");

        Files.writeString(folder.resolve("jdk/release"), "JAVA_VERSION=\"1.8.0_472\"\n");
        assertThat(refusal(name)).contains("is Java 8, which is too old");
    }

    @Test
    void aPlayerWithNoTerminalIsToldInAWindow() throws Exception {
        launcher("export/game.sh", folder).with("JAVA_HOME", folder + "/jdk").run();

        for (int waits = 0; waits < 3000 && !Files.exists(folder.resolve("told")); waits++) {
            Thread.sleep(10);
        }
        assertThat(folder.resolve("told")).content().contains("This game needs Java 17 or newer");
    }

    @Test
    void underGitBashJavaGetsWindowsPaths() throws Exception {
        program("path/uname", "echo MINGW64_NT-10.0");
        program("path/cygpath", "echo C:/hotcart");
        program("path/java", "echo \"$@\"");

        assertThat(launcher("zip/bin/hotcart", folder)
                        .with("JAVA_HOME", "")
                        .run("demo")
                        .out())
                .contains("-cp C:/hotcart/tools/*;C:/hotcart/lib/* ");
    }

    @Test
    void twoCommandsInACheckoutShareOneBuildWhereThereAreNoLinks() throws Exception {
        program("path/ln", "exit 1");
        program("path/mvn", """
                echo build >>../builds
                mkdir -p distribution/target/quick/hotcart/bin
                echo 'echo ran "$@"' >distribution/target/quick/hotcart/bin/hotcart""");
        Launcher first = launcher("checkout/hotcart", Files.createDirectory(folder.resolve("first")));
        Launcher second = launcher("checkout/hotcart", Files.createDirectory(folder.resolve("second")));

        Process running = first.start("one");
        assertThat(second.run("two").out()).isEqualTo("ran two\n");
        assertThat(first.finish(running).out()).isEqualTo("ran one\n");
        assertThat(folder.resolve("builds")).hasContent("build");

        Files.writeString(folder.resolve("checkout/pom.xml"), "changed");
        program("path/mvn", "echo '[ERROR] no such symbol'; exit 1");
        Launcher.Result failed = first.run("three");
        assertThat(failed.status()).isEqualTo(1);
        assertThat(failed.err()).contains("no such symbol", "the build failed");
    }
}
