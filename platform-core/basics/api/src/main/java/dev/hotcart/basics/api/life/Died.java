package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;

/**
 * Emit it to kill outright, as a pit does. Once its handlers have run, basics removes the entity or, if it is a player,
 * marks them as {@link Dying} until the {@link Revival} chain brings them back.
 */
public record Died(Entity entity, String type) {}
