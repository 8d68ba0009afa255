/**
 * The mods of a game that a person plays.
 *
 * <p>{@link dev.hotcart.player.mods.ModFolders} says what is on disk, and the profile what the player wants of it. After any change
 * to either, {@link dev.hotcart.player.mods.Lineup} brings the running game into line by ordinary swaps, in the same way as at the
 * start. A mod that is off is not installed, so none of its code runs and its state lies dormant.
 */
@NullMarked
package dev.hotcart.player.mods;

import org.jspecify.annotations.NullMarked;
