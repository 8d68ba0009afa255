package dev.hotcart.benchmarks;

import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.Swap;
import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.pf4j.JarPluginManager;
import org.pf4j.PluginManager;
import org.slf4j.LoggerFactory;

/** How long the game thread stops to swap {@code arcade}, against PF4J unloading and loading the same classes. */
final class SwapPause {
    private static final String BUNDLE = "arcade";
    private static final int WARM_UP = 150;

    private SwapPause() {}

    static List<Row> measure(Effort effort) throws Exception {
        List<Double> ours = pauses(1_000, effort.times(200));
        List<Double> crowded = pauses(10_000, effort.times(40));
        return List.of(
                new Row("swap-pause", Row.median(ours), Row.median(peerPauses(effort.times(200))), "ms"),
                Row.alone("swap-pause-p99", Row.quantile(ours, 0.99), "ms"),
                Row.alone("swap-pause-10000", Row.median(crowded), "ms"));
    }

    private static List<Double> pauses(int actors, int swaps) {
        List<Double> pauses = new ArrayList<>();
        int warmUp = Math.min(WARM_UP, swaps);
        try (TestGame crowd = Crowds.of(actors)) {
            Game game = crowd.engine().game();
            // Two jars that differ, so that each swap is a real one, with its probation.
            List<Path> jars =
                    List.of(crowd.jar(BUNDLE), withHeader(crowd.jar(BUNDLE), crowd.folder(), Map.of("Variant", "2")));
            for (int i = 0; i < warmUp + swaps; i++) {
                Swap swap = game.prepare(jars.get((i + 1) % 2));
                // The old code plays on meanwhile, as it does under dev.
                do {
                    game.step(List.of());
                } while (!swap.isReady());
                pauses.add(game.commit(swap).pause().toNanos() / 1e6);
            }
        }
        return pauses.subList(warmUp, pauses.size());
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
            for (int i = 0; i < WARM_UP + swaps; i++) {
                long start = System.nanoTime();
                plugins.unloadPlugin(BUNDLE);
                plugins.startPlugin(plugins.loadPlugin(jar));
                for (String name : classes) {
                    Class.forName(name, false, plugins.getPluginClassLoader(BUNDLE));
                }
                pauses.add((System.nanoTime() - start) / 1e6);
            }
        }
        return pauses.subList(WARM_UP, pauses.size());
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
