package dev.hotcart.guards.watcher;

import dev.hotcart.stealth.api.Heading;

/** What a level asks of a guard when nothing is amiss. */
public final class Duty {
    /** The x and y of each point of its patrol. With fewer than two points it stands at its post. */
    public double[] patrol = {};

    /** Whether the patrol goes round, and not to and fro. */
    public boolean loops;

    /** The {@link Heading} that it has at its post. */
    public double heading;

    public GiveUp giveUp = GiveUp.RETURN;

    /** What it fights with, or an empty string, and from how many pixels away. */
    public String weapon = "";

    public double weaponRange;

    /** How tall it is when seen from the side, in pixels. */
    public int height = 40;

    /** What a guard does after a fruitless search. */
    public enum GiveUp {
        /** Goes back to its post. */
        RETURN,
        /** Patrols the area of the search from then on. */
        PATROL,
        /** Takes a new post where it is. */
        STAY
    }
}
