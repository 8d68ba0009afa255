/**
 * Thrown weapons, from the hand to their end.
 *
 * <p>Each tick the {@link dev.hotcart.combat.api.Flight} chain steers a missile, and it then moves by its velocity. It
 * ends with its life, its motion, a hit or terrain, as its file says.
 */
@NullMarked
package dev.hotcart.weapons.missile;

import org.jspecify.annotations.NullMarked;
