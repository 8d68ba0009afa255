package dev.hotcart.objects.smash;

import dev.hotcart.api.Entity;
import dev.hotcart.basics.api.terrain.Direction;

/**
 * Emitted when a player breaks something {@link Fragile}.
 *
 * @param blow the way that the player came at it
 * @param speed the player's downward speed, in pixels per tick
 */
record Smashed(Entity entity, Entity player, Direction blow, double speed) {}
