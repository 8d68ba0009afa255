package dev.hotcart.stealth.api;

/** Makes an entity get a {@link Heard} for each noise that reaches it. */
public final class Ears {
    /** Multiplies the range of noises. */
    public double keenness = 1;
}
