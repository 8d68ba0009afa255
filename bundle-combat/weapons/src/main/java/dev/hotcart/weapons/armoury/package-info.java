/**
 * Weapons as data: the assets {@code weapons/NAME.toml}.
 *
 * <p>The world keeps only a weapon's name and looks it up each tick, so an edited file takes effect even in mid-swing.
 * Places are in pixels from the middle of the feet of a wielder who stands facing right.
 */
@NullMarked
package dev.hotcart.weapons.armoury;

import org.jspecify.annotations.NullMarked;
