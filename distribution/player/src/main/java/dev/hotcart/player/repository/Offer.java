package dev.hotcart.player.repository;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Versions;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.names.Rank;
import java.net.URI;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.function.LongConsumer;

/** A jar that a repository's index lists. */
public record Offer(
        Candidate bundle,
        String symbolicName,
        String title,
        String author,
        String description,
        boolean hasCode,
        Location source,
        URI url,
        String sha256,
        long size) {
    /** By name, and then the newest first. */
    public static final Comparator<Offer> ORDER = Comparator.comparing(Offer::name)
            .thenComparing(offer -> offer.bundle().version(), Versions.OLDEST_FIRST.reversed());

    public String name() {
        return bundle.name();
    }

    /** Downloads the jar, and refuses any other than the one that the index promises. */
    public BundleJar fetch(Path place, LongConsumer progress) {
        if (!source.holds(url)) {
            throw new Problem(source.index() + " places " + bundle + " at " + url
                    + ", outside the repository; ask its publisher to mend the index");
        }
        byte[] bytes = source.fetch(url, progress);
        String found = Canonical.checksum(bytes);
        if (!found.equals(sha256)) {
            throw new Problem(url + " has the wrong checksum: its SHA-256 is " + found + ", but the index says "
                    + sha256 + "; try again, and if it stays so, tell its publisher");
        }
        BundleJar jar = read(place, bytes);
        if (!jar.symbolicName().equals(symbolicName)
                || !jar.label().toString().equals(name() + " " + bundle.version())) {
            throw new Problem(url + " holds " + jar.label() + " (" + jar.symbolicName() + "), but the index says "
                    + bundle + " (" + symbolicName + "); ask its publisher to mend the index");
        }
        if (jar.hasCode() && !hasCode) {
            throw new Problem(
                    url + " has code, but the index says that it has none; ask its publisher to mend the index");
        }
        if (jar.label().rank() == Rank.GAME) {
            throw new Problem(url + " is a game's own bundle, which would outrank this game's code;"
                    + " ask its publisher to build it as an add-on");
        }
        return jar;
    }

    private BundleJar read(Path place, byte[] bytes) {
        try {
            return BundleJar.of(place, bytes);
        } catch (Problem problem) {
            throw problem.at(url);
        }
    }
}
