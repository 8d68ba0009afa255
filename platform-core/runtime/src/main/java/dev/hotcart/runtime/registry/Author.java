package dev.hotcart.runtime.registry;

/** The bundle, and the part of it, that some code belongs to. */
public record Author(Label bundle, ClassLoader loader, String part) {
    /** The part as logs and ordering name it. */
    public String id() {
        return bundle.name() + "." + part;
    }
}
