package dev.hotcart.paths;

import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.stealth.api.Waypoint;

/** The curve of a leap. The planner tries the very points that the walker will pass, so a planned leap lands. */
final class Arc {
    /** How far a leap and a vault go above their higher ends, in pixels. */
    private static final double CLEARANCE = 6;

    private static final double VAULT_CLEARANCE = 16;

    private static final double GRAVITY = 0.3;

    /** The fastest that it goes across, in pixels per tick. */
    private static final double FASTEST = 3;

    private double fromX;
    private double fromY;
    private double toX;
    private double toY;
    private double apex;
    private double rise;
    private double fall;

    /** The shares of the flight at which it starts and stops going across. */
    private double leaves;

    private double arrives;

    Arc between(double x1, double y1, double x2, double y2, Waypoint.Way way) {
        boolean vault = way == Waypoint.Way.VAULT;
        fromX = x1;
        fromY = y1;
        toX = x2;
        toY = y2;
        apex = Math.min(y1, y2) - (vault ? VAULT_CLEARANCE : CLEARANCE);
        rise = Math.sqrt(2 * (y1 - apex) / GRAVITY);
        fall = Math.sqrt(2 * (y2 - apex) / GRAVITY);
        double hang = Math.sqrt(2 * VAULT_CLEARANCE / GRAVITY);
        leaves = vault ? (rise - hang) / (rise + fall) : 0;
        arrives = vault ? (rise + hang) / (rise + fall) : 1;
        return this;
    }

    int ticks() {
        return (int) Math.ceil(Math.max(rise + fall, Math.abs(toX - fromX) / FASTEST));
    }

    double x(int tick) {
        double share = ((double) tick / ticks() - leaves) / (arrives - leaves);
        return tick >= ticks() ? toX : fromX + (toX - fromX) * Lengths.clamp(share, 0, 1);
    }

    double y(int tick) {
        double sinceApex = (rise + fall) * tick / ticks() - rise;
        return tick >= ticks() ? toY : tick == 0 ? fromY : apex + GRAVITY * sinceApex * sinceApex / 2;
    }
}
