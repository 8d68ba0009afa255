package dev.hotcart.desktop.picture;

import dev.hotcart.api.host.Blend;

/** How quads are painted, packed into an {@code int} so that it is stored and compared as one value. */
final class Look {
    private static final Blend[] BLENDS = Blend.values();
    private static final int BLEND_MASK = 0b111;
    private static final int IN_WORLD = 0b1000;
    private static final int EFFECT_SHIFT = 4;

    private Look() {}

    static int plain(boolean inWorld) {
        return inWorld ? IN_WORLD : 0;
    }

    static boolean isInWorld(int look) {
        return (look & IN_WORLD) != 0;
    }

    static Blend blend(int look) {
        return BLENDS[look & BLEND_MASK];
    }

    @SuppressWarnings("EnumOrdinal") // It is never stored.
    static int withBlend(int look, Blend blend) {
        return (look & ~BLEND_MASK) | blend.ordinal();
    }

    /** Its number among the drawing's {@link Effects}. */
    static int effect(int look) {
        return look >>> EFFECT_SHIFT;
    }

    static int withEffect(int look, int effect) {
        return (look & (BLEND_MASK | IN_WORLD)) | effect << EFFECT_SHIFT;
    }
}
