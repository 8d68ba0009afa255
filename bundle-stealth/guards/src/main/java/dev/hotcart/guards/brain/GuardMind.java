package dev.hotcart.guards.brain;

import dev.hotcart.api.Entity;

/** What a guard remembers. */
final class GuardMind {
    /** The place that it is concerned with: where the player was last seen, or where a noise was. */
    double placeX;

    double placeY;

    /** Whether that place is a sighting, and which way the player was going then, as a unit vector. */
    boolean sighted;

    double courseX;
    double courseY;

    /** The ticks in this state since it had nowhere to walk to or, in a chase, since it saw the player. */
    int ticks;

    /** Its eyes' suspicion in the last tick. */
    double suspicion;

    Alert alert = Alert.RELAXED;

    /** How long the alert has yet to last. It runs down only while the guard is idle. */
    int alertTicks;

    /** For how many more ticks it reels, and does not call again. */
    int dazed;

    int hoarse;

    /** The noise that it last acted on, and for how many more ticks fainter ones from that source are ignored. */
    Entity noiseSource = Entity.NONE;

    double noiseLoudness;
    int noiseTicks;

    /** For how many more ticks a first noise has caught it off guard. */
    int startled;

    /** For how many more ticks it will not use its weapon. */
    int winded;

    /** Whether it is down, and another guard has found it. */
    boolean found;

    /** How many legs of its patrol it has begun, within one round. */
    int leg;

    enum Alert {
        RELAXED("relaxed"),
        WARY("wary"),
        HIGH("high");

        final String word;

        Alert(String word) {
            this.word = word;
        }
    }

    void raise(Alert level) {
        if (level.compareTo(alert) > 0) {
            alert = level;
        }
    }

    void countDown() {
        dazed = Math.max(0, dazed - 1);
        hoarse = Math.max(0, hoarse - 1);
        startled = Math.max(0, startled - 1);
        winded = Math.max(0, winded - 1);
        noiseTicks = Math.max(0, noiseTicks - 1);
    }
}
