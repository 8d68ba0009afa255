/** What a game's makers have in a window and its players do not: the time keys, notices, and the demo's tour. */
@NullMarked
package dev.hotcart.cli.play;

import org.jspecify.annotations.NullMarked;
