/** Pools, what they do to movement, and breath. {@code Water} alone decides who is {@code Submerged}. */
@NullMarked
package dev.hotcart.powerups.water;

import org.jspecify.annotations.NullMarked;
