/**
 * Draws the level as Tiled shows it, and a level with no tiles as plain ground under a sky.
 *
 * <p>Nothing here is state. Each layer becomes a painter that is derived from the level alone, and draws only what the
 * camera sees.
 */
@NullMarked
package dev.hotcart.display.scenery;

import org.jspecify.annotations.NullMarked;
