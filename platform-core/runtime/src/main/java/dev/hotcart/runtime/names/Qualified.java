package dev.hotcart.runtime.names;

/** Names that carry their bundle's in front, as {@code alice:stamina} does. */
public final class Qualified {
    private Qualified() {}

    public static String of(String qualifier, String name) {
        return qualifier + ":" + name;
    }

    /** A stored name whose owner is not known. It is looked up as a bare one, and goes to the first bundle that it fits. */
    public static String unowned(String name) {
        return of("", name);
    }

    public static boolean isQualified(String name) {
        return name.indexOf(':') >= 0;
    }

    /** What stands before the colon, or an empty string. */
    public static String qualifier(String name) {
        return name.substring(0, Math.max(0, name.indexOf(':')));
    }

    public static String bare(String name) {
        return name.substring(name.indexOf(':') + 1);
    }
}
