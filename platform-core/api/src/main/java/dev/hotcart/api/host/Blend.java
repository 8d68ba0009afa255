package dev.hotcart.api.host;

/** How a colour combines with what is behind it. In each, alpha weakens the effect. */
public enum Blend {
    NORMAL,
    /** Brightens, as a glow does. */
    ADD,
    /** Darkens, as a light map does. */
    MULTIPLY,
    /** Brightens without passing white. */
    SCREEN
}
