package dev.hotcart.api;

/**
 * Emitted for each entity that has {@linkplain World#cross crossed} into another map, just before {@link LevelStarted}. Add the
 * distances to any position that you keep on it, and it is the same place in the new map's pixels.
 */
public record MapCrossed(Entity entity, double dx, double dy) {}
