/**
 * Attacks that work from any state, under any movement.
 *
 * <p>A weapon is the asset {@code weapons/NAME.toml}, from the game or from any bundle. An attack makes it an entity
 * with a {@link dev.hotcart.combat.api.Hitbox}. Targets know nothing of weapons: a hit runs the shared damage chain.
 */
@NullMarked
package dev.hotcart.combat.api;

import org.jspecify.annotations.NullMarked;
