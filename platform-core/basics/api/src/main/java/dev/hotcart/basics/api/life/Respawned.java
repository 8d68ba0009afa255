package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;

/** Emitted when a player is back at a checkpoint, at rest. Handle it to reset what should not outlast a life. */
public record Respawned(Entity entity) {}
