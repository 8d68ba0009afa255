package dev.hotcart.api;

/**
 * Emitted once a level's objects have been spawned, before its first tick. A {@link Problem} from a handler refuses
 * the level.
 *
 * @param entrance as given to {@link World#travel}, or an empty string for a fresh game
 * @param crossed whether the players have {@linkplain World#cross crossed} into it, and so are already under way
 */
public record LevelStarted(String entrance, boolean crossed) {
    public LevelStarted(String entrance) {
        this(entrance, false);
    }
}
