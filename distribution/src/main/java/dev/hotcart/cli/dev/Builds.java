package dev.hotcart.cli.dev;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.bundle.BundleJar;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The projects that are being worked on. Each is compiled against the game's bundles and the others' latest jars. */
final class Builds implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Builds.class);

    private final List<Bench> benches = new ArrayList<>();
    private final Failures failures;
    private List<Path> bundles;

    Builds(List<Path> bundles, Failures failures) {
        this.bundles = bundles;
        this.failures = failures;
    }

    void add(Bench bench) {
        benches.add(bench);
    }

    /** Replaces the jars that the game runs. */
    void compileAgainst(List<Path> running) {
        bundles = running;
    }

    List<Bench> benches() {
        return benches;
    }

    /** The projects that may have been changed by a change to these files and folders. */
    List<Bench> affectedBy(Collection<Path> paths) {
        return benches.stream()
                .filter(bench -> paths.stream().anyMatch(bench.project()::isAffectedBy))
                .filter(Bench::isWorthBuilding)
                .toList();
    }

    /** The projects that import from some new jars, or may have failed for want of them. */
    List<Bench> mayNeed(List<BundleJar> jars) {
        return benches.stream()
                .filter(bench -> bench.project().hasContent())
                .filter(bench -> jars.stream()
                        .anyMatch(jar -> jar.label().exports() && (failures.has(bench) || imports(bench, jar))))
                .toList();
    }

    /**
     * Builds projects, and then those that import from them, since their classes hold copies of constants and
     * signatures. What fails is tried again for as long as others succeed, so the order does not matter.
     *
     * @return those that have built
     */
    List<Bench> build(List<Bench> wanted, Stages stages) {
        List<Bench> todo = new ArrayList<>(wanted);
        List<Bench> built = new ArrayList<>();
        for (int next = 0; next < todo.size(); ) {
            Bench bench = todo.get(next);
            String before = digestOf(bench);
            if (!failures.attempt(bench, () -> bench.build(classPath(), stages))) {
                next++;
                continue;
            }
            todo.remove(next);
            built.remove(bench);
            built.add(bench);
            BundleJar jar = bench.jar().orElseThrow();
            if (jar.label().exports() && !digestOf(bench).equals(before)) {
                benches.stream()
                        .filter(other -> !other.equals(bench) && !todo.contains(other))
                        .filter(other -> failures.has(other) || imports(other, jar))
                        .forEach(todo::add);
                next = 0;
            }
        }
        return built;
    }

    private static String digestOf(Bench bench) {
        return bench.jar().map(jar -> jar.label().digest()).orElse("");
    }

    /** Whether a project that imports from this jar does not build. */
    boolean hasBrokenImporter(BundleJar exporter) {
        return benches.stream().anyMatch(bench -> failures.has(bench) && imports(bench, exporter));
    }

    private static boolean imports(Bench bench, BundleJar exporter) {
        return bench.jar()
                .filter(jar -> !jar.name().equals(exporter.name()) && jar.dependsOn(exporter))
                .isPresent();
    }

    /** Builds the first project that has sources once more, for the JVM's sake alone. */
    void rehearse() {
        try {
            benches.stream()
                    .filter(bench -> bench.project().hasContent() && !failures.has(bench))
                    .findFirst()
                    .ifPresent(bench -> bench.rehearse(classPath()));
        } catch (Problem problem) {
            LOG.debug("A rehearsal met a file that was being saved", problem);
        }
    }

    private List<Path> classPath() {
        Stream<Path> latest = benches.stream()
                .flatMap(bench -> bench.jar().stream())
                .map(jar -> jar.label().source());
        return Stream.concat(bundles.stream(), latest)
                .filter(jar -> jar.toFile().isFile())
                .toList();
    }

    @Override
    public void close() {
        benches.forEach(Bench::close);
    }
}
