package dev.hotcart.benchmarks;

import dev.hotcart.player.Home;
import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The built checkout that is being measured. */
final class Checkout {
    static final Path ROOT = Path.of(System.getProperty("hotcart.checkout", "."));
    static final Path DEMO = ROOT.resolve("distribution/game");

    private Checkout() {}

    /** A built checkout of the last release. */
    static Path release() {
        return Path.of(System.getProperty("hotcart.release"));
    }

    /** What a checkout's build lays out as the zip does. */
    static Path home(Path checkout) {
        return checkout.resolve("distribution/target/quick/hotcart");
    }

    /** Runs {@code new addon}, and deletes the sources that it makes. */
    static void newAddOn(ProcessBuilder command, Path project) throws IOException, InterruptedException {
        finish(command);
        try (Stream<Path> files = Files.walk(project.resolve("src"))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".java")).toList()) {
                Files.delete(file);
            }
        }
    }

    static List<Path> bundles() {
        return Home.filesIn(home(ROOT).resolve("bundles"), ".jar");
    }

    /** A game with every shipped bundle. */
    static TestGame sandbox() {
        return TestGame.of(bundles().toArray(Path[]::new)).audit(false);
    }

    /** The command that a user would type. */
    static ProcessBuilder hotcart(String... arguments) {
        return command(ROOT.resolve("hotcart"), arguments);
    }

    static ProcessBuilder command(Path program, String... arguments) {
        return new ProcessBuilder(Stream.concat(Stream.of(program.toString()), Stream.of(arguments))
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

    /** The command that runs a class of the benchmarks in a JVM of its own, with the options that the launcher gives a game. */
    static ProcessBuilder java(List<String> options, Class<?> main, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + home(ROOT).resolve("bin/jvm.options"),
                "@" + home(ROOT).resolve("bin/game.options"),
                "@" + home(ROOT).resolve("bin/window.options"),
                "-Dhotcart.checkout=" + ROOT,
                "-Dhotcart.home=" + home(ROOT)));
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
    }
}
