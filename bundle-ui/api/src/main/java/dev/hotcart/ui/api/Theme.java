package dev.hotcart.ui.api;

/** The service that colours menus. The {@code menus} bundle provides it from {@code assets/theme.toml}. */
@FunctionalInterface
public interface Theme {
    /** The colour as {@code 0xAARRGGBB}. Ask each time: do not keep the result. */
    int colour(Palette role);
}
