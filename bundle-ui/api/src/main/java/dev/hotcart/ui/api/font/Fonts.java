package dev.hotcart.ui.api.font;

/** The service that finds fonts. While no bundle provides it, every name gives the host's built-in font. */
@FunctionalInterface
public interface Fonts {
    String SMALL = "small";
    String MEDIUM = "medium";
    String LARGE = "large";

    /**
     * The font of this name. One that cannot be loaded is logged once and the built-in font stands in. Ask each time:
     * do not keep the result.
     */
    Font font(String name);

    /** The same font as it would be if the player had no mods. */
    default Font withoutMods(String name) {
        return Font.builtIn();
    }
}
