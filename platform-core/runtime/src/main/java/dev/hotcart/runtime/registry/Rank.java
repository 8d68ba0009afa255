package dev.hotcart.runtime.registry;

/** Whose bundle it is. Where two define the same thing, the one that comes first here wins. */
public enum Rank {
    /** The game's own code. */
    GAME,
    ADD_ON,
    /** Comes with Hotcart, and so is only ever a default. */
    SHIPPED
}
