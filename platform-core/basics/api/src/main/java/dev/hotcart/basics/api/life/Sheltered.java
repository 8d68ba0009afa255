package dev.hotcart.basics.api.life;

/** Marks a player who rests in a {@link Haven}, or has just come back to life in one. No blow lands on them, and enemies leave them alone. */
public final class Sheltered {}
