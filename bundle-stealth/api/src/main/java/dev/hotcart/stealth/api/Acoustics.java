package dev.hotcart.stealth.api;

import dev.hotcart.api.World;

/** The service that guards and the mixer share, so that they hear alike. With no provider, nothing is muffled. */
@FunctionalInterface
public interface Acoustics {
    /** The share of a sound, from 0 to 1, that is lost to walls, doors and curtains on its best way between two points. */
    double muffling(World world, double fromX, double fromY, double toX, double toY);
}
