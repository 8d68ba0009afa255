/** Candles, and what they and enemies leave behind. A drop is a prize, a weapon or an inventory item, by name. */
@NullMarked
package dev.hotcart.weapons.loot;

import org.jspecify.annotations.NullMarked;
