package dev.hotcart.api;

/**
 * The id of a thing in the world. It is safe to keep in a component: once the thing is gone, {@link World#exists} is
 * false for this id even if its index is used again.
 */
public record Entity(int index, int generation) implements Comparable<Entity> {
    /** Refers to nothing, and never exists. */
    public static final Entity NONE = new Entity(0, 0);

    /** Orders entities as loops visit them. */
    @Override
    public int compareTo(Entity other) {
        return index != other.index
                ? Integer.compare(index, other.index)
                : Integer.compare(generation, other.generation);
    }

    @Override
    public String toString() {
        return generation == 0 ? "none" : "@" + index + ":" + generation;
    }
}
