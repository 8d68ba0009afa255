package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.runtime.data.Canonical;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The last release, as {@code .ci/release} has built it. Its folder is only read. */
final class Release {
    /** The system property that names its checkout. */
    static final String PROPERTY = "hotcart.release";

    static final String ABSENT = "no built release is named; .ci/release runs this";

    static final List<String> LEVELS =
            List.of("meadow", "steamworks", "circuit", "castle", "manor", "courtyard", "finale");

    private static final Path USER = Path.of("src/test/resources/release/UseTheRelease.java");

    private Release() {}

    /** The folder with its {@code lib}, {@code bundles} and {@code sdk}. */
    static Path home() {
        return sources().resolve("target/quick/hotcart");
    }

    private static Path sources() {
        return Path.of(System.getProperty(PROPERTY), "distribution").toAbsolutePath();
    }

    /** A folder with what {@code UseTheRelease} makes. It is made again only when that or the release has changed. */
    static Path usersFiles() throws IOException, InterruptedException {
        String inputs = Canonical.digest(List.of(Files.readString(USER), home().toString(), LEVELS));
        Path folder = Path.of("target", "made-by-release", inputs).toAbsolutePath();
        if (!Files.exists(folder)) {
            Path draft = Files.createTempDirectory(Files.createDirectories(folder.getParent()), "draft");
            ExamplesTest.copy(sources().resolve("examples"), draft.resolve("examples"));
            ExamplesTest.copy(sources().resolve("game"), draft.resolve("game"));
            useIn(draft);
            Files.move(draft, folder);
        }
        return folder;
    }

    private static void useIn(Path folder) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.awt.headless=true",
                "-Dfile.encoding=UTF-8",
                "-Dhotcart.home=" + home(),
                "-Dhotcart.demo=" + folder.resolve("game"),
                "-cp",
                home() + "/lib/*" + File.pathSeparator + home() + "/tools/*",
                USER.toAbsolutePath().toString()));
        command.addAll(LEVELS);
        Path log = folder.resolve("log.txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("XDG_CONFIG_HOME", folder.resolve("config").toString());
        Process process = builder.start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES) && process.exitValue() == 0)
                    .as("the release does its part:%n%s", Files.readString(log))
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
    }
}
