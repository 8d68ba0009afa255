package dev.hotcart.api;

/** The stages of a tick, in the order they run. */
public enum Phase {
    /** Actions become each actor's controls. */
    INPUT,
    /** Actors decide, timers count, and platforms move. */
    THINK,
    /** Bodies move. */
    MOVE,
    /** Things that now overlap affect each other. */
    CONTACT,
    /** The outcome is settled: deaths, exits, animations. */
    SETTLE
}
