package dev.hotcart.basics.api.show;

/**
 * Where things go on the canvas. The map's layers up to the one that holds the player lie between {@link #BACKDROP} and
 * {@link #PROPS}, and its later ones from {@link #FOREGROUND} up. Seen from above, sprites from {@link #PROPS} to {@link
 * #PLAYER} are all drawn on {@link #ACTORS}, with the y of their feet as their depth.
 */
public final class Layers {
    public static final int BACKDROP = -10_000;

    /** In front of the map's far, sliding layers and behind all its others. */
    public static final int MIDDLE_DISTANCE = -9_000;

    public static final int PROPS = -100;
    public static final int ACTORS = 0;
    public static final int PLAYER = 100;
    public static final int EFFECTS = 200;
    public static final int FOREGROUND = 1_000;

    /** Above the whole level: light, cones and debug shapes. */
    public static final int OVERLAY = 10_000;

    /** A screen layer. Menus go above it. */
    public static final int HUD = 0;

    private Layers() {}
}
