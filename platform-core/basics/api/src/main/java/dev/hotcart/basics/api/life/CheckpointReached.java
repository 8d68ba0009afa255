package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;

/** Emitted when a player's respawn point moves to a checkpoint. */
public record CheckpointReached(Entity player, Entity checkpoint) {}
