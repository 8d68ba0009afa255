package dev.hotcart.stealth.api;

/** Marks a guard, and shows what its brain is doing. */
public final class Guard {
    /** The shipped brain's are {@code idle}, {@code investigate}, {@code chase}, {@code grab}, {@code overshoot}, {@code search} and {@code return}. */
    public String state = "idle";

    /** Where it stands when it has nothing to do: the centre of its body. */
    public double postX;

    public double postY;
}
