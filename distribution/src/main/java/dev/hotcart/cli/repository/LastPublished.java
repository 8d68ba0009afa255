package dev.hotcart.cli.repository;

import dev.hotcart.player.repository.Index;
import dev.hotcart.player.repository.Location;
import dev.hotcart.player.repository.Offer;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Versions;
import java.nio.file.Path;
import java.util.Optional;
import org.osgi.framework.Version;

/** Finds the version of a bundle that players have, for {@code check}. */
public final class LastPublished {
    private LastPublished() {}

    /** The newest version in a repository that is not newer than the jar. */
    public static Optional<BundleJar> before(BundleJar jar, String repository) {
        Version version = Version.parseVersion(jar.label().version());
        return Index.read(Location.of(repository, Path.of(""))).stream()
                .filter(offer -> offer.symbolicName().equals(jar.symbolicName())
                        && offer.name().equals(jar.name())
                        && !Versions.isOlder(version, offer.bundle().version()))
                .min(Offer.ORDER)
                .map(offer -> Progress.fetch(offer, Path.of("").toAbsolutePath()));
    }
}
