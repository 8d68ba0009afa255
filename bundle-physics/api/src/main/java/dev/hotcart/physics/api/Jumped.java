package dev.hotcart.physics.api;

import dev.hotcart.api.Entity;

/** Emitted when a body jumps. */
public record Jumped(Entity entity) {}
