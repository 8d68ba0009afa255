package dev.hotcart.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.io.File;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One window of the X server, as a person at the keyboard sees it. */
record XServer(String id) {
    static final Duration PATIENCE = Duration.ofMinutes(1);

    static boolean hasTools() {
        return Stream.of("xdotool", "xwd")
                .allMatch(tool -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, tool))));
    }

    /** Waits for a window to appear, and gives it the keyboard. */
    static XServer focus(String title) throws Exception {
        String id = new String(
                        run("timeout", "60", "xdotool", "search", "--sync", "--onlyvisible", "--name", title), UTF_8)
                .strip();
        run("xdotool", "windowfocus", "--sync", id);
        return new XServer(id);
    }

    void tap(String key) throws Exception {
        run("xdotool", "key", key);
    }

    void type(String text) throws Exception {
        run("xdotool", "type", text);
    }

    /** Holds a key down for as long as something takes. */
    void hold(String key, Callable<?> meanwhile) throws Exception {
        run("xdotool", "keydown", key);
        try {
            meanwhile.call();
        } finally {
            run("xdotool", "keyup", key);
        }
    }

    /** Waits until the first pixel of a colour is somewhere, and returns where. */
    Point await(int rgb, Predicate<Point> wanted) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            List<Point> pixels = pixels(rgb);
            if (!pixels.isEmpty() && wanted.test(pixels.get(0))) {
                return pixels.get(0);
            }
            assertThat(System.nanoTime() - deadline)
                    .as("the colour arrives; it is at " + pixels.stream().findFirst())
                    .isNegative();
        }
    }

    int area(int rgb) throws Exception {
        return pixels(rgb).size();
    }

    /** Waits until the window shows a picture of at least this many colours. */
    void awaitColours(int least) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        Set<Integer> colours = new HashSet<>();
        while (colours.size() < least) {
            assertThat(System.nanoTime() - deadline).as("a picture arrives").isNegative();
            colours.clear();
            pixels(rgb -> colours.add(rgb));
        }
    }

    private List<Point> pixels(int rgb) throws Exception {
        return pixels(colour -> colour == rgb);
    }

    /** An xwd dump is a big-endian header, a colour map, then rows of pixels with blue first. */
    private List<Point> pixels(IntPredicate wanted) throws Exception {
        ByteBuffer dump = ByteBuffer.wrap(run("xwd", "-silent", "-id", id));
        int start = dump.getInt(0) + 12 * dump.getInt(76);
        int pixelBytes = dump.getInt(44) / 8;
        List<Point> found = new ArrayList<>();
        for (int y = 0; y < dump.getInt(20); y++) {
            int row = start + y * dump.getInt(48);
            for (int x = 0; x < dump.getInt(16); x++) {
                int at = row + x * pixelBytes;
                if (wanted.test(
                        (dump.get(at + 2) & 255) << 16 | (dump.get(at + 1) & 255) << 8 | (dump.get(at) & 255))) {
                    found.add(new Point(x, y));
                }
            }
        }
        return found;
    }

    private static byte[] run(String... command) throws Exception {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        byte[] output = process.getInputStream().readAllBytes();
        assertThat(process.waitFor()).as(String.join(" ", command)).isZero();
        return output;
    }
}
