/**
 * Particles, which are view state. They have random numbers of their own, so a burst never changes the game.
 *
 * <p>An effect is an asset, {@code particles/NAME.toml}, and a {@link dev.hotcart.basics.api.show.Burst} throws it.
 */
@NullMarked
package dev.hotcart.display.particle;

import org.jspecify.annotations.NullMarked;
