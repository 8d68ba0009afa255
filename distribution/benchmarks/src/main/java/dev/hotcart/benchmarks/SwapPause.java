package dev.hotcart.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.Swap;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.pf4j.JarPluginManager;
import org.pf4j.PluginManager;
import org.slf4j.LoggerFactory;

/** How long the game thread stops to swap {@code arcade}, against PF4J unloading and loading the same classes. */
public final class SwapPause {
    private static final String BUNDLE = "arcade";
    private static final int WARM_UP = 150;
    private static final long REST_OF_FRAME_NANOS = 10_000_000;

    private SwapPause() {}

    /** Each side has a JVM of its own, so that its first swap is a first. */
    static List<Row> measure(Effort effort) throws IOException {
        List<Double> ours = launch(1_000, effort.times(200));
        List<Double> peers = launch(0, effort.times(200));
        List<Double> crowded = launch(10_000, effort.times(40));
        List<Row> rows = new ArrayList<>(Row.compare("swap-pause", warm(ours), warm(peers), "ms"));
        rows.add(new Row("swap-pause-first", ours.get(0), peers.get(0), "ms"));
        rows.add(new Row("swap-pause-p99", Row.quantile(warm(ours), 0.99), Row.quantile(warm(peers), 0.99), "ms"));
        rows.addAll(Row.compare("swap-pause-10000", warm(crowded), warm(peers), "ms"));
        return rows;
    }

    private static List<Double> warm(List<Double> pauses) {
        return pauses.subList(WARM_UP, pauses.size());
    }

    private static List<Double> launch(int actors, int swaps) throws IOException {
        return Checkout.java(List.of(), SwapPause.class, String.valueOf(actors), String.valueOf(WARM_UP + swaps))
                .start()
                .inputReader(UTF_8)
                .lines()
                .map(Double::valueOf)
                .toList();
    }

    /** Takes a number of actors, or 0 for the peer, and a number of swaps. It prints each pause. */
    public static void main(String[] arguments) throws ClassNotFoundException {
        int actors = Integer.parseInt(arguments[0]);
        int swaps = Integer.parseInt(arguments[1]);
        (actors == 0 ? peerPauses(swaps) : pauses(actors, swaps)).forEach(System.out::println);
    }

    /** A pause is the commit, and whatever the next tick, a frame later, must still wait for the swap's keyframe. */
    private static List<Double> pauses(int actors, int swaps) {
        List<Double> pauses = new ArrayList<>();
        try (TestGame crowd = Crowds.of(actors)) {
            Game game = crowd.engine().game();
            // Two jars that differ, so that each swap is a real one, with its probation.
            List<Path> jars =
                    List.of(crowd.jar(BUNDLE), withHeader(crowd.jar(BUNDLE), crowd.folder(), Map.of("Variant", "2")));
            for (int i = 0; i < swaps; i++) {
                Swap swap = game.prepare(jars.get((i + 1) % 2));
                // The old code plays on meanwhile, as it does under dev.
                do {
                    game.step(List.of());
                } while (!swap.isReady());
                double commit = game.commit(swap).pause().toNanos() / 1e6;
                LockSupport.parkNanos(REST_OF_FRAME_NANOS);
                Snapshot keyframe = game.timeline().lastKnownGood().start();
                pauses.add(commit + Turns.millis(keyframe::finish));
            }
        }
        return pauses;
    }

    private static List<Double> peerPauses(int swaps) throws ClassNotFoundException {
        List<Double> pauses = new ArrayList<>();
        try (TestGame sandbox = Checkout.sandbox()) {
            Path jar = withHeader(
                    sandbox.jar(BUNDLE), sandbox.folder(), Map.of("Plugin-Id", BUNDLE, "Plugin-Version", "1.0.0"));
            Set<String> classes = BundleJar.read(jar).classes();
            ((ch.qos.logback.classic.Logger) LoggerFactory.getLogger("org.pf4j"))
                    .setLevel(ch.qos.logback.classic.Level.WARN);
            PluginManager plugins = new JarPluginManager(sandbox.folder());
            plugins.loadPlugin(jar);
            for (int i = 0; i < swaps; i++) {
                long start = System.nanoTime();
                plugins.unloadPlugin(BUNDLE);
                plugins.startPlugin(plugins.loadPlugin(jar));
                for (String name : classes) {
                    Class.forName(name, false, plugins.getPluginClassLoader(BUNDLE));
                }
                pauses.add((System.nanoTime() - start) / 1e6);
            }
        }
        return pauses;
    }

    /** A copy of a jar with more headers in its manifest. */
    private static Path withHeader(Path jar, Path folder, Map<String, String> headers) {
        Path copy = folder.resolve("copy.jar");
        try (JarFile in = new JarFile(jar.toFile())) {
            Manifest manifest = in.getManifest();
            headers.forEach(manifest.getMainAttributes()::putValue);
            try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(copy), manifest)) {
                for (JarEntry entry : in.stream()
                        .filter(each -> !each.getName().equals(JarFile.MANIFEST_NAME))
                        .toList()) {
                    out.putNextEntry(new JarEntry(entry.getName()));
                    in.getInputStream(entry).transferTo(out);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return copy;
    }
}
