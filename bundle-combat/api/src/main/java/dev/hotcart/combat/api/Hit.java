package dev.hotcart.combat.api;

import dev.hotcart.api.Entity;

/**
 * Emitted when a {@link Hitbox} meets a target. A weapon may answer it by vanishing.
 *
 * @param landed false if the damage chain stopped the blow
 */
public record Hit(Entity hitbox, Entity target, boolean landed) {}
