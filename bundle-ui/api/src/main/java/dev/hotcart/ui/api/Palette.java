package dev.hotcart.ui.api;

/** The colours of the shipped menus, for screens that want to match them. */
public final class Palette {
    public static final int INK = 0xFF1E1428;
    public static final int TEXT = 0xFFFFFAF0;
    public static final int QUIET = 0xFFB0B1D8;
    public static final int ACCENT = 0xFFF2B93C;
    public static final int GOOD = 0xFFC6D95A;
    public static final int WARNING = 0xFFFA7238;

    static final int PLUM = 0xFF35243F;
    static final int STONE = 0xFF4D3D5C;
    static final int LIGHT_STONE = 0xFF72617C;
    static final int FADED = 0xFF9E8A92;
    static final int DARK_BRASS = 0xFFC9822B;
    static final int LIGHT_BRASS = 0xFFFFE896;
    static final int DARK_BLUE = 0xFF2B3A70;
    static final int BLUE = 0xFF2A72A0;
    static final int LIGHT_BLUE = 0xFF43B5C2;
    static final int GREEN = 0xFF428A46;

    private Palette() {}
}
