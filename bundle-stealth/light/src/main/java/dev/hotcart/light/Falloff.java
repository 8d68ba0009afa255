package dev.hotcart.light;

import dev.hotcart.stealth.api.Light;

/** The law of light, which the simulation and the picture share. */
final class Falloff {
    static final int FULL = 100;
    static final int RED = 16;
    static final int GREEN = 8;
    static final int BLUE = 0;

    private Falloff() {}

    /** How bright a light is at a distance, if nothing is in the way. */
    static double strength(Light light, double distance) {
        return distance < light.radius ? Math.max(0, light.intensity) * (1 - distance / light.radius) : 0;
    }

    /** How much of {@link #RED}, {@link #GREEN} or {@link #BLUE} a light has, from 0 to 1. */
    static double share(Light light, int channel) {
        return (light.colour >> channel & 0xFF) / 255.0;
    }

    /** The luminance that lights add, given their sums and the room that the ambient light leaves. */
    static double luminance(double red, double green, double blue, double room) {
        return (299 * Math.min(red, room) + 587 * Math.min(green, room) + 114 * Math.min(blue, room)) / 1000;
    }
}
