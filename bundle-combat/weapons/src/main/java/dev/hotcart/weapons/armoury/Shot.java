package dev.hotcart.weapons.armoury;

import dev.hotcart.combat.api.Flight;
import java.util.Map;

/**
 * What a thrown weapon does once it has left the hand.
 *
 * @param life the most ticks that it lasts
 * @param pierces whether it carries on after a hit
 * @param repeat after how many ticks it may hit the same target again, or 0 for never
 * @param clatter how far it is heard when it breaks on terrain, in pixels
 * @param becomes the weapon that it turns into when it breaks, or an empty string
 */
public record Shot(
        double width,
        double height,
        String animation,
        int life,
        boolean pierces,
        int repeat,
        Collision terrain,
        double clatter,
        String becomes,
        Motion motion) {

    /** What a missile does when it meets terrain. */
    public enum Collision {
        PASS,
        BREAK,
        REST
    }

    /**
     * The motion table, for the {@link Flight} chain.
     *
     * @param unknown the message for when no link knows the name
     */
    public record Motion(String name, Map<String, Double> parameters, String unknown) {
        public static final String STRAIGHT = "straight";
        public static final String ARC = "arc";
        public static final String BOOMERANG = "boomerang";
        public static final String STOP_TIME = "stop-time";

        /** The speed ahead at which it leaves the hand. */
        public double forward() {
            return parameter("forward");
        }

        /** The speed upwards at which it leaves the hand. */
        public double up() {
            return parameter("up");
        }

        private double parameter(String key) {
            Double value = parameters.get(key);
            return value == null ? 0 : value;
        }
    }
}
