package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;

/** Emitted when a blow lands and its target lives. Basics knocks a player back, and makes them invulnerable a while. */
public record Hurt(Entity entity, Entity source, String type) {}
