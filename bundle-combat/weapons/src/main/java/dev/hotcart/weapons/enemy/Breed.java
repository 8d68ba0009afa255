package dev.hotcart.weapons.enemy;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;

/** One kind of enemy: its figures and its brain. */
interface Breed {
    /**
     * What an enemy is like unless its properties say otherwise.
     *
     * @param kind also the name of its sheet
     * @param weapon an empty string for one that has none
     */
    record Figures(String kind, int width, int height, int health, int range, String weapon) {}

    Figures figures();

    /** Gives an enemy its brain's component, and whatever else it has once it is in the game. */
    void appear(World world, Entity entity);
}
