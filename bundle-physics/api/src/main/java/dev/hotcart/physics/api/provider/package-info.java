/**
 * What every provider of the {@code movement} slot needs, so that a provider is only its own arithmetic.
 *
 * <p>A {@link dev.hotcart.physics.api.provider.Provider} is registered with the class of its {@link
 * dev.hotcart.physics.api.provider.Motion}. Each tick it is handed a {@link dev.hotcart.physics.api.provider.Mover}: the
 * body in hand, with its claim, its gait, and the jumping, landing and standing up that other bundles count on.
 */
@NullMarked
package dev.hotcart.physics.api.provider;

import org.jspecify.annotations.NullMarked;
