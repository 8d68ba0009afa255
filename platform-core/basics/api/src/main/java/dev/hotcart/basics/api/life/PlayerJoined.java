package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;

/** Emitted when a person has taken a free seat, and their player stands with another. */
public record PlayerJoined(Entity player, Entity beside) {}
