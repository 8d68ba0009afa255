package dev.hotcart.guards.sight;

import dev.hotcart.basics.api.space.Lengths;

/** The tints of cones and rings. */
public final class Colours {
    private Colours() {}

    /** A colour {@code 0xRRGGBB} with an opacity from 0 to 1. */
    public static int faded(int rgb, double opacity) {
        return (int) Math.round(255 * Lengths.clamp(opacity, 0, 1)) << 24 | rgb;
    }
}
