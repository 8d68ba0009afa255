/**
 * The screens around a game in progress: from the title, through saves and the pause menu, to the end. They change the
 * world only by asking for commands, such as {@code load}, and close once the world has been replaced.
 */
@NullMarked
package dev.hotcart.menus.play;

import org.jspecify.annotations.NullMarked;
