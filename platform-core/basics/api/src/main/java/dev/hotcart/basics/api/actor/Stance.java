package dev.hotcart.basics.api.actor;

/** How a body holds itself, whoever moves it. */
public enum Stance {
    STANDING,
    CROUCHING,
    /** Curled into a ball that bowls over what it meets. */
    ROLLING
}
