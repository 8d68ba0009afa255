package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.desktop.Window;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.testkit.TestGame;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the real command line in a JVM of its own, with the host's class path and the bundles as jars beside it. */
final class Launcher {
    static final Path DEMO = built(Path.of("game").toAbsolutePath());

    private static Path bundles;

    private final Path folder;
    private final Map<String, String> environment = new HashMap<>();
    private Path program;
    private Path javaHome = Path.of(System.getProperty("java.home"));

    record Result(int status, String out, String err) {}

    /** A launcher whose working folder this is. */
    Launcher(Path folder) {
        this.folder = folder;
        environment.put("XDG_CONFIG_HOME", folder.resolve("config").toString());
    }

    /** Skips the test where there is no display, unless CI has said that there must be one. */
    static void needsWindow() {
        needs(Window.isAvailable(), "a display");
    }

    /** Waits until no other test's JVM needs the keyboard and the screen, and keeps them until it is closed. */
    static Closeable takeDisplay() throws IOException {
        FileChannel file =
                FileChannel.open(Path.of("target/display.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        file.lock();
        return file;
    }

    static void needs(boolean present, String what) {
        if (Boolean.getBoolean("hotcart.requireWindow")) {
            assertThat(present).as("this machine has " + what).isTrue();
        }
        assumeTrue(present, "needs " + what);
    }

    Launcher withoutDisplay() {
        environment.put("DISPLAY", "");
        environment.put("WAYLAND_DISPLAY", "");
        return this;
    }

    Launcher with(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    Launcher on(Path jdk) {
        javaHome = jdk;
        return this;
    }

    /** Runs a program, such as one of the zip's launchers, in place of the JVM. */
    Launcher through(Path executable) {
        program = executable;
        return with("JAVA_HOME", javaHome.toString());
    }

    Result run(String... arguments) throws Exception {
        return finish(start(arguments));
    }

    /** Writes a script, and runs it with these options. */
    Result script(String text, String... options) throws Exception {
        Files.writeString(folder.resolve("test.script"), text);
        return run(Stream.of(Stream.of("run"), Stream.of(options), Stream.of("test.script"))
                .flatMap(words -> words)
                .toArray(String[]::new));
    }

    private List<String> jvm() throws IOException {
        return List.of(
                javaHome.resolve("bin/java").toString(),
                "-XX:+IgnoreUnrecognizedVMOptions",
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("tmp")),
                "-Dhotcart.bundles=" + bundles(),
                "-Dhotcart.demo=" + DEMO,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
    }

    Process start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(program == null ? jvm() : List.of(program.toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out.txt").toFile())
                .redirectError(folder.resolve("err.txt").toFile());
        builder.environment().putAll(environment);
        builder.environment().values().removeIf(String::isEmpty);
        return builder.start();
    }

    Result finish(Process process) throws Exception {
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(3, TimeUnit.MINUTES))
                    .as("the command ends")
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new Result(
                process.exitValue(),
                Files.readString(folder.resolve("out.txt")),
                Files.readString(folder.resolve("err.txt")));
    }

    static synchronized Path bundles() throws IOException {
        if (bundles == null) {
            bundles = Files.createTempDirectory(
                    Files.createDirectories(Path.of("target").toAbsolutePath()), "bundles");
            for (Path jar : TestGame.classPathBundles()) {
                Files.copy(jar, bundles.resolve(jar.getFileName()));
            }
        }
        return bundles;
    }

    /** Tests run before the build packages the game's own bundle. */
    private static Path built(Path game) {
        GameBundle.refresh(GameFile.read(game), TestGame::classPathBundles);
        return game;
    }
}
