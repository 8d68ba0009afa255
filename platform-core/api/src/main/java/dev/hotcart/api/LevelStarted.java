package dev.hotcart.api;

/**
 * Emitted once a level's objects have been spawned, before its first tick. A {@link Problem} from a handler refuses
 * the level.
 *
 * @param entrance as given to {@link World#travel}, or an empty string for a fresh game
 */
public record LevelStarted(String entrance) {}
