package dev.hotcart.stealth.api;

import dev.hotcart.api.World;

/** The service that says how bright a place is, from 0 to 100. While stealth is off, everywhere is 100. */
@FunctionalInterface
public interface Lighting {
    double luminance(World world, double x, double y);
}
