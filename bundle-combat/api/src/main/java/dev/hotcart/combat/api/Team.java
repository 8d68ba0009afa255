package dev.hotcart.combat.api;

/** Whose side an entity is on. Without one, a player is on {@link #PLAYER} and anything else on {@link #ENEMY}. */
public final class Team {
    public static final String PLAYER = "player";
    public static final String ENEMY = "enemy";

    public String name = ENEMY;
}
