package dev.hotcart.runtime.bundle;

/** The one rule for whether a jar takes another's place: when a game starts, in {@code add} and in a swap. */
public final class Namesakes {
    private Namesakes() {}

    /** They have one short name and one symbolic name. Anyone may stand in for a shipped bundle, so there the first will do. */
    public static boolean are(BundleJar first, BundleJar second) {
        return first.name().equals(second.name())
                && (first.symbolicName().equals(second.symbolicName())
                        || first.label().isShipped() != second.label().isShipped());
    }

    /** They share a name without being namesakes, so that neither replaces the other and no game can have both. */
    public static boolean clash(BundleJar first, BundleJar second) {
        return !are(first, second)
                && (first.name().equalsIgnoreCase(second.name())
                        || first.symbolicName().equals(second.symbolicName()));
    }
}
