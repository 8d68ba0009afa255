package dev.hotcart.physics.api;

import dev.hotcart.api.Entity;

/**
 * The event that gives an entity something, as a broken monitor does. The shipped names are {@code rings}, {@code
 * speed-shoes}, {@code invincibility}, {@code fire-shield}, {@code bubble-shield} and {@code thunder-shield}.
 */
public record PowerUp(Entity entity, String name) {}
