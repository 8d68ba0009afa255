/**
 * Menus built in code.
 *
 * <pre>{@code
 * Screen.define(registry, "jukebox", screen -> screen.add(
 *         new ScreenTitle(screen.label("jukebox")),
 *         screen.button("play", () -> screen.view().request("sound", "honk")),
 *         screen.button("back", screen.ui()::close)));
 * Screen.extend(registry, "pause", screen -> screen.entry(screen.opener("jukebox")));
 * }</pre>
 *
 * <p>A screen is built afresh from state whenever it is needed, and nothing of it is kept but its name and the id of
 * its focus. That is why an open menu survives a swap, and why a bundle's entries come and go with the bundle.
 *
 * <p>All text is {@link dev.hotcart.ui.api.font.Markup}, lengths are pixels, and colours are {@code 0xAARRGGBB}.
 */
@NullMarked
package dev.hotcart.ui.api;

import org.jspecify.annotations.NullMarked;
