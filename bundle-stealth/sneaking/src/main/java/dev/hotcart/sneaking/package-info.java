/**
 * What the player has on their side: places to hide, a noisemaker to throw, and a look into the next room.
 *
 * <p>It meets the guards only through contracts. A hiding place answers {@code Glimpse}, a noisemaker emits {@code
 * Noise}, and walls fade through {@code Cutaway}. All three work from the side and from above.
 */
@NullMarked
package dev.hotcart.sneaking;

import org.jspecify.annotations.NullMarked;
