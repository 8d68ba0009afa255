package dev.hotcart.benchmarks;

import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The built checkout that is being measured. */
final class Checkout {
    static final Path ROOT = Path.of(System.getProperty("hotcart.checkout", "."));
    static final Path DEMO = ROOT.resolve("distribution/game");

    private Checkout() {}

    static List<Path> bundles() {
        try (Stream<Path> jars = Files.list(ROOT.resolve("distribution/target/quick/hotcart/bundles"))) {
            return jars.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A game with every shipped bundle. */
    static TestGame sandbox() {
        return TestGame.of(bundles().toArray(Path[]::new)).audit(false);
    }

    /** The command that a user would type. */
    static ProcessBuilder hotcart(String... arguments) {
        return new ProcessBuilder(
                        Stream.concat(Stream.of(ROOT.resolve("hotcart").toString()), Stream.of(arguments))
                                .toList())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    /** Runs a command that must succeed, and returns its output. */
    static String finish(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(command.command() + " failed: " + output);
        }
        return output;
    }

    /** The command that runs a class of the benchmarks in a JVM of its own. */
    static ProcessBuilder java(Class<?> main, String... arguments) {
        Stream<String> launch = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.awt.headless=true",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName());
        return new ProcessBuilder(Stream.concat(launch, Stream.of(arguments)).toList())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
    }
}
