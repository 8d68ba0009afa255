package dev.hotcart.api;

/** Emitted after {@link LevelStarted}, once the objects that {@linkplain Persistence persist} are again as play left them. */
public record LevelRevisited() {}
