package dev.hotcart.climbing;

import dev.hotcart.basics.api.actor.Facing;

/** One straight flight: the line that a climber's feet follow. */
final class Staircase {
    double footX;
    double footY;
    double topX;
    double topY;

    /** The way that it rises. */
    Facing rise() {
        return Facing.RIGHT.towards(topX - footX);
    }

    /** How far along a place is: 0 at the foot and 1 at the top. */
    double share(double x) {
        return (x - footX) / (topX - footX);
    }

    /** The height of the feet at a place. Beyond either end it is level. */
    double heightAt(double x) {
        return footY + (topY - footY) * Math.max(0, Math.min(1, share(x)));
    }
}
