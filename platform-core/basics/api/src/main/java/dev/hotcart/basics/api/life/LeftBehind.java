package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;

/** Marks a player who is too far from the others. The camera lets them go, and they are soon brought back. */
public final class LeftBehind {
    /** The player whom they will be brought to. */
    public Entity leader = Entity.NONE;

    /** For how many ticks they have been away. */
    public int ticks;
}
