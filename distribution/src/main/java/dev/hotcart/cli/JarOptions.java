package dev.hotcart.cli;

import dev.hotcart.api.Problem;
import dev.hotcart.cli.repository.LastPublished;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Namesakes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code check} that say what a jar is tried with. */
final class JarOptions {
    @Option(
            names = "--against",
            paramLabel = "JAR",
            description = "Also try whether a jar opens the state of this earlier version.")
    private @Nullable Path against;

    @Option(
            names = "--repo",
            paramLabel = "DIR_OR_URL",
            description = "The same for the last version in this repository.")
    private @Nullable String repository;

    @Option(names = "--with", paramLabel = "JAR", description = "Install this bundle, which a jar needs, beside it.")
    private List<Path> others = new ArrayList<>();

    boolean namesEarlier() {
        return against != null || repository != null;
    }

    /** The version whose state a jar must open. */
    Optional<BundleJar> earlierThan(BundleJar jar) {
        if (against == null) {
            return repository == null ? Optional.empty() : LastPublished.before(jar, repository);
        }
        BundleJar earlier = BundleJar.read(against);
        if (!Namesakes.are(earlier, jar)) {
            throw new Problem(against + " is " + earlier.symbolicName() + ", called " + earlier.name()
                    + ", and no version of " + jar.symbolicName() + ", called " + jar.name()
                    + "; state belongs to a bundle's names, so keep both");
        }
        return Optional.of(earlier);
    }

    List<BundleJar> others() {
        return others.stream().map(BundleJar::read).toList();
    }
}
