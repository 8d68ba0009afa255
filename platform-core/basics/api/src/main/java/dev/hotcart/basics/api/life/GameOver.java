package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;

/** Emitted when a player has no lives left. Unless a screen pauses the world, the level soon restarts. */
public record GameOver(Entity player) {}
