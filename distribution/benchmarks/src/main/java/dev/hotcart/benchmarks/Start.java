package dev.hotcart.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.jme3.app.SimpleApplication;
import com.jme3.math.ColorRGBA;
import com.jme3.system.AppSettings;
import dev.hotcart.testkit.TestGame;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * From launch to the first frame, of the demo and of an empty jMonkeyEngine window. Both are watched from outside: each
 * gets an Xvfb whose screen is a file, and the time ends when the middle of that screen is no longer black.
 */
public final class Start extends SimpleApplication {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 800;

    /** The first launch of each side has no archive of classes, and leaves one. */
    static List<Row> measure(Effort effort) throws Exception {
        try (TestGame scratch = TestGame.of()) {
            ProcessBuilder demo = Checkout.hotcart("demo");
            demo.environment().put("XDG_CACHE_HOME", scratch.folder().toString());
            Path archive = scratch.folder().resolve("peer.jsa");
            Row first = new Row(
                    "start-first",
                    millisToFirstFrame(demo),
                    millisToFirstFrame(peer("-XX:ArchiveClassesAtExit=" + archive)),
                    "ms");
            if (!Files.exists(archive)) {
                throw new IllegalStateException("the peer has left no archive");
            }
            // This makes the JVM refuse an archive that it cannot use.
            ProcessBuilder empty = peer("-XX:SharedArchiveFile=" + archive, "-Xshare:on");
            List<Row> rows = new ArrayList<>(new Turns(1, effort.times(9))
                    .compare("start", "ms", () -> millisToFirstFrame(demo), () -> millisToFirstFrame(empty)));
            rows.add(first);
            return rows;
        }
    }

    private static ProcessBuilder peer(String... options) {
        return Checkout.java(List.of(options), Start.class);
    }

    private static double millisToFirstFrame(ProcessBuilder program) throws Exception {
        Path folder = Files.createTempDirectory("hotcart-screen");
        Process server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-nocursor",
                        "-fbdir",
                        folder.toString(),
                        "-screen",
                        "0",
                        WIDTH + "x" + HEIGHT + "x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        program.environment().put("DISPLAY", ":" + server.inputReader(UTF_8).readLine());
        program.redirectOutput(ProcessBuilder.Redirect.DISCARD).redirectError(ProcessBuilder.Redirect.DISCARD);
        try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
            ByteBuffer screen = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
            int middle = screen.limit() - 4 * (WIDTH * HEIGHT / 2 + WIDTH / 2);
            long start = System.nanoTime();
            Process process = program.start();
            // The last byte of a pixel is padding.
            while (screen.getInt(middle) >>> 8 == 0) {
                if (process.waitFor(2, TimeUnit.MILLISECONDS)) {
                    throw new IllegalStateException(program.command().get(0) + " ended before it drew a frame");
                }
            }
            double millis = (System.nanoTime() - start) / 1e6;
            process.destroy();
            process.waitFor();
            return millis;
        } finally {
            server.destroy();
            server.waitFor();
            Files.delete(folder);
        }
    }

    public static void main(String[] arguments) {
        AppSettings settings = new AppSettings(true);
        settings.setResolution(1152, 648);
        settings.setAudioRenderer(null);
        Start empty = new Start();
        empty.setSettings(settings);
        empty.setShowSettings(false);
        empty.start();
    }

    /** With none of the states that it has by default. */
    private Start() {
        super(new com.jme3.app.state.AppState[0]);
    }

    @Override
    public void simpleInitApp() {
        viewPort.setBackgroundColor(ColorRGBA.Blue);
    }
}
