package dev.hotcart.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;

/** A running {@code dev}, as its user sees it. It writes to {@code out.txt} and {@code err.txt} in a folder. */
final class Developing implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final Process process;
    private final Path folder;
    private int logRead;

    Developing(Process process, Path folder) throws Exception {
        this.process = process;
        this.folder = folder;
        awaitLog("Watching for saves");
    }

    static void replace(Path file, String old, String replacement) throws IOException {
        String text = Files.readString(file);
        assertThat(text).contains(old);
        Files.writeString(file, text.replace(old, replacement));
    }

    /** Types commands that print nothing. */
    void type(String... commands) throws IOException {
        process.getOutputStream().write((String.join("\n", commands) + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    /** The line that {@code get} prints. */
    String get(String paths) throws Exception {
        return ask("get " + paths);
    }

    /** What a command prints. The answer of a second one marks its end. */
    String ask(String command) throws Exception {
        int before = printed().size();
        type(command, "window");
        await(
                "an answer to " + command,
                () -> printed().stream().skip(before).anyMatch(line -> line.endsWith("windowed")));
        List<String> lines = printed();
        return String.join("\n", lines.subList(before, lines.size() - 1));
    }

    List<String> printed() throws IOException {
        String text = read("out.txt");
        return text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
    }

    void awaitValue(String path, String value) throws Exception {
        await(path + " to be " + value, () -> ask("try get " + path).equals(value));
    }

    void awaitAnswer(String command, String pattern) throws Exception {
        await(
                command + " to print " + pattern,
                () -> ask(command.replaceAll("(?m)^", "try ")).matches(pattern));
    }

    /** Waits for some words in the log, and returns all that has been logged since the last call. */
    String awaitLog(String words) throws Exception {
        await("\"" + words + "\"", () -> read("err.txt").indexOf(words, logRead) >= 0);
        return takeLog();
    }

    String wholeLog() throws IOException {
        return read("err.txt");
    }

    String takeLog() throws IOException {
        String log = read("err.txt").substring(logRead);
        logRead += log.length();
        return log;
    }

    private String read(String name) throws IOException {
        return new String(Files.readAllBytes(folder.resolve(name)), UTF_8);
    }

    private void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.call()) {
            if (!process.isAlive() || System.nanoTime() > deadline) {
                close();
                throw new AssertionError("Waited in vain for " + what + ". The log:\n" + read("err.txt"));
            }
            Thread.sleep(10);
        }
    }

    /** Returns the exit status. */
    int quit() throws Exception {
        type("quit");
        return process.waitFor();
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
        process.onExit().join();
    }
}
