package dev.hotcart.api;

/**
 * Emitted last as a level starts, after {@link LevelStarted} and any {@link LevelRevisited}. What a handler does counts as
 * play, so a map remembers it.
 */
public record LevelReady() {}
