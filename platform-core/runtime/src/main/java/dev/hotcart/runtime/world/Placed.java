package dev.hotcart.runtime.world;

/**
 * The core's component on an entity that starting the level has made. It is how a save finds the entity again in a level
 * that has been edited.
 *
 * @param object the {@linkplain ObjectKeys key} of the level's object, or {@link #LEVEL}
 * @param part 0 for the object's own entity, and from 1 up for the others that its spawner made
 */
record Placed(int object, int part) {
    /** Stands for the object of what a handler of {@code LevelStarted} has made. */
    static final int LEVEL = 0;
}
