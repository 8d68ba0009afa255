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

    /** From above, its body's velocity stays as if it were seen from the side, and the aim lays that on the floor. */
    Aim aim = Aim.SIDE;

    /** From above, how far it has fallen since it left the hand, in pixels. */
    double fallen;
}
