/**
 * Tight platformer movement: a provider of the {@code movement} slot.
 *
 * <p>Each tick, the abilities say what the player wishes to do ({@code Stride}), and one {@code Step} carries that out
 * in a fixed order. So any ability can be switched off or reordered, and the feel stays the same. The values that make
 * the feel stand together in {@code Feel}, and what is remembered between ticks is in {@code ArcadeMotion}.
 *
 * <p>On the ground {@code vx} is the speed across, whatever the slope, relative to what the body stands on, and {@code
 * vy} is 0.
 */
@NullMarked
package dev.hotcart.arcade;

import org.jspecify.annotations.NullMarked;
