package dev.hotcart.audio.api;

/** The player's volumes, from 0 to 1, as their profile keeps them. */
public final class Volumes {
    public double music = 0.7;
    public double effects = 1;
    public double ui = 1;
}
