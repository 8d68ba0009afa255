package dev.hotcart.enemies;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import java.util.List;

/** One kind of enemy: its figures and its brain. */
interface EnemyKind {
    /**
     * What an enemy is like unless its properties say otherwise.
     *
     * @param kind also the name of its sheet
     * @param weapon an empty string for one that has none
     */
    record Figures(String kind, int width, int height, int health, int range, String weapon) {}

    Figures figures();

    /** The default of its property {@code resists}. */
    default String resists() {
        return "";
    }

    /** The properties that only this enemy has. */
    default List<Property<?>> properties() {
        return List.of();
    }

    /** Reads those properties, as the level loads. */
    default void configure(World world, Spawn spawn) {}

    /** Gives an enemy its brain's component, and whatever else it has once it is in the game. */
    void appear(World world, Entity entity);
}
