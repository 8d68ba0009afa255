package dev.hotcart.ui.api;

import org.jspecify.annotations.Nullable;

/** The service that finds skins. The {@code menus} bundle provides it from {@code assets/skins}. */
@FunctionalInterface
public interface Skins {
    /** The folder of the assets that skins are read from. */
    String FOLDER = "skins";

    /** The skin of this name, or null if there is none. Ask each time: do not keep the result. */
    @Nullable
    Skin find(String name);
}
