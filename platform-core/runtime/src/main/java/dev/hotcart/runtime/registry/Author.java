package dev.hotcart.runtime.registry;

/** The bundle, and the part of it, that some code belongs to. */
public record Author(Label bundle, ClassLoader loader, String part) {
    /** The part as logs and ordering name it. */
    public String id() {
        return bundle.name() + "." + part;
    }

    /** Whether this is its {@link #id}, or the same with the bundle's family in the bundle's place. */
    public boolean isCalled(String id) {
        int dot = id.length() - part.length() - 1;
        return dot > 0
                && id.charAt(dot) == '.'
                && id.regionMatches(true, dot + 1, part, 0, part.length())
                && bundle.answersTo(id.substring(0, dot));
    }
}
