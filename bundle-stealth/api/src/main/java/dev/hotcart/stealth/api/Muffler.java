package dev.hotcart.stealth.api;

/** Makes an entity's {@code Body} weaken the sound that passes through it. */
public final class Muffler {
    /** The share of a sound that it stops, from 0 to 1. */
    public double amount = 0.5;
}
