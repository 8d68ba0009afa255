package dev.hotcart.ui.api;

import java.util.Map;

/** The service that removes and reorders menus' entries. The {@code menus} bundle provides it from {@code assets/menus.toml}. */
@FunctionalInterface
public interface MenuEdits {
    /** The edits by their screens' names. Ask each time: do not keep the result. */
    Map<String, MenuEdit> byScreen();
}
