package dev.hotcart.combat.api;

/** The weapon with which an actor's move {@code attack} strikes, unless its state names another. */
public final class Armed {
    public String weapon = "";
}
