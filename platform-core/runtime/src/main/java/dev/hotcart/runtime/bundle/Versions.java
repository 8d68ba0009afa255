package dev.hotcart.runtime.bundle;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.osgi.framework.Version;

/** Orders versions as their authors mean them. To OSGi a qualifier comes after the release, and to all others before. */
public final class Versions {
    public static final Comparator<Version> OLDEST_FIRST = Comparator.comparingInt(Version::getMajor)
            .thenComparingInt(Version::getMinor)
            .thenComparingInt(Version::getMicro)
            .thenComparing(version -> version.getQualifier().isEmpty())
            .thenComparing(
                    version -> parts(version.getQualifier()), (a, b) -> Arrays.compare(a, b, Versions::compareParts));

    private static final Pattern PART = Pattern.compile("\\d+|[a-z]+");

    /** The words that come before any other, in order. */
    private static final List<String> STAGES =
            List.of("a", "alpha", "b", "beta", "m", "milestone", "cr", "rc", "snapshot");

    private Versions() {}

    public static boolean isOlder(Version version, Version than) {
        return OLDEST_FIRST.compare(version, than) < 0;
    }

    private static String[] parts(String qualifier) {
        return PART.matcher(qualifier.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toArray(String[]::new);
    }

    /** Words come before numbers. */
    private static int compareParts(String first, String second) {
        boolean firstCounts = Character.isDigit(first.charAt(0));
        boolean secondCounts = Character.isDigit(second.charAt(0));
        if (firstCounts && secondCounts) {
            return new BigInteger(first).compareTo(new BigInteger(second));
        }
        if (firstCounts || secondCounts) {
            return firstCounts ? 1 : -1;
        }
        int byStage = Integer.compareUnsigned(STAGES.indexOf(first), STAGES.indexOf(second));
        return byStage != 0 ? byStage : first.compareTo(second);
    }
}
