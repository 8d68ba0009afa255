package dev.hotcart.stealth.api;

/**
 * The end of one stretch of a route, and how to get there. From the side the point is where the feet go. From above it
 * is where the body's centre goes, and every way is a walk.
 */
public record Waypoint(double x, double y, Way way) {
    /** How a waypoint is reached from the one before. */
    public enum Way {
        /** Go across, over steps of up to 10 pixels, and leave falling to the body's weight. */
        WALK,

        /** Walk off a ledge. */
        DROP,

        /** Jump in an arc whose top is 6 pixels above its higher end. */
        LEAP,

        /** Jump 16 pixels above the higher end, and go across only near the top: out of a corner or onto a peak. */
        VAULT,

        /** Go in a straight line whatever is in the way, as up a flight of stairs that passes through a floor. */
        CLIMB
    }
}
