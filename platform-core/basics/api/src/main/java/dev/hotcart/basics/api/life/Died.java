package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;

/**
 * Emit it to kill outright, as a pit does. Once its handlers have run, basics removes the entity or, if it is a player,
 * takes a life and respawns them.
 */
public record Died(Entity entity, String type) {}
