package dev.hotcart.api;

/**
 * The chain that decides whether one of a map's objects stays as play left it, in a world. It is asked about the entity as it
 * starts, and not about one whose property {@code persist} is set.
 */
public final class Persistence {
    public Entity entity = Entity.NONE;
    public boolean persists = true;
}
