package dev.hotcart.cli.repository;

import aQute.bnd.version.MavenVersion;
import java.util.Comparator;
import org.osgi.framework.Version;

/** Orders versions as their authors mean them. To OSGi a qualifier comes after the release, and to all others before. */
final class Versions {
    static final Comparator<Version> OLDEST_FIRST = Comparator.comparingInt(Version::getMajor)
            .thenComparingInt(Version::getMinor)
            .thenComparingInt(Version::getMicro)
            .thenComparing(version -> version.getQualifier().isEmpty())
            .thenComparing(version -> new MavenVersion("0-" + version.getQualifier()));

    private Versions() {}

    static boolean isOlder(Version version, Version than) {
        return OLDEST_FIRST.compare(version, than) < 0;
    }
}
