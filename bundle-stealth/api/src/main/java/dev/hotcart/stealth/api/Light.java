package dev.hotcart.stealth.api;

/** Makes an entity's {@code Body} shine from its centre, fading to nothing at its radius. Terrain casts shadows. */
public final class Light {
    public boolean on = true;

    /** As {@code 0xRRGGBB}. */
    public int colour = 0xFFFFFF;

    public double radius = 96;

    /** The brightness at the centre, where 100 is full light. */
    public double intensity = 100;
}
