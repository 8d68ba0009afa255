/**
 * The plain HUD: whatever the {@link dev.hotcart.basics.api.show.Hud} chain collects, in the built-in font. It keeps no
 * state.
 */
@NullMarked
package dev.hotcart.display.hud;

import org.jspecify.annotations.NullMarked;
