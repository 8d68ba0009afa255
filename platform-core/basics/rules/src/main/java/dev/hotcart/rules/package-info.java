/** The flow of a game. Without this bundle a player has no lives to count, and a death starts the level again. */
@NullMarked
package dev.hotcart.rules;

import org.jspecify.annotations.NullMarked;
