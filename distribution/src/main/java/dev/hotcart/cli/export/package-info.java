/**
 * Packing a game for players.
 *
 * <p>An export is laid out in a temporary folder, started there to prove that it needs nothing from outside, and only
 * then zipped. It holds the host's libraries, the game's bundles and its content, and none of the tools.
 */
@NullMarked
package dev.hotcart.cli.export;

import org.jspecify.annotations.NullMarked;
