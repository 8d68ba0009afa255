package dev.hotcart.ui.api;

/** The parts that colour plays in menus. The {@link Theme} says which colour each has. */
public enum Palette {
    /** The outlines of text and shapes. */
    INK(0xFF1E1428),
    TEXT(0xFFFFFAF0),
    /** Hints and secondary text. */
    QUIET(0xFFB0B1D8),
    /** The content of a button that cannot be used. */
    DISABLED(0xFF9E8A92),
    /** Headings and values. */
    ACCENT(0xFFF2B93C),
    GOOD(0xFFC6D95A),
    WARNING(0xFFFA7238),
    /** What is laid over the game behind a screen. */
    BACKDROP(0x981E1428),
    PANEL(0xF435243F),
    /** What a panel casts. */
    SHADOW(0x601E1428),
    /** A panel's edge, a heading's rule and a scroll bar. */
    TRIM(0xFFC9822B),
    TRIM_LIGHT(0xFFFFE896),
    BUTTON(0xFF4D3D5C),
    BUTTON_LIGHT(0xFF72617C),
    BUTTON_SHADE(0xFF35243F),
    /** The button that has the focus. */
    FOCUS(0xFF2A72A0),
    FOCUS_LIGHT(0xFF43B5C2),
    FOCUS_SHADE(0xFF2B3A70),
    SWITCH_ON(0xFF428A46),
    /** On the map: a map that has been visited, the present one, and their terrain. */
    MAP_ROOM(0xFF2B3A6E),
    MAP_HERE(0xFF2A72A4),
    MAP_WALL(0xFFB8BCDC),
    /** What is laid over the game behind the title screen. */
    TITLE_BACKDROP(0x302B3A70);

    private final int standard;

    Palette(int standard) {
        this.standard = standard;
    }

    /** Its colour where no theme changes it, as {@code 0xAARRGGBB}. */
    public int standard() {
        return standard;
    }
}
