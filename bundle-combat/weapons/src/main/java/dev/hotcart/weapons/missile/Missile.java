package dev.hotcart.weapons.missile;

import dev.hotcart.api.Entity;

/** A weapon in flight. */
final class Missile {
    static final String KIND = "missile";

    String weapon = "";
    int upgrades;

    /** The weapon whose limit it counts against. Holy water's flame still counts as the flask. */
    String thrownAs = "";

    Entity thrower = Entity.NONE;
    int ticks;
}
