/**
 * Plays a game, in a window or from a script, and reports its crashes. An export carries this and none of the tools,
 * which add the makers' keys and notices through a {@link dev.hotcart.player.Driver}.
 */
@NullMarked
package dev.hotcart.player;

import org.jspecify.annotations.NullMarked;
