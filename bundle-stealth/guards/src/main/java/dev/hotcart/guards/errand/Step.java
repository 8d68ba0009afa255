package dev.hotcart.guards.errand;

import java.util.List;

/** One stretch of a path: where it ends, and how to get there. */
record Step(double x, double y, Way way) {
    enum Way {
        WALK,
        /** Walk off a ledge. */
        DROP,
        /** Follow an {@link Arc}. */
        LEAP,
        /** Follow a higher arc, which goes across only near its top, out of a corner or onto a peak. */
        VAULT,
        /** Follow a flight of stairs, which may pass through a floor. */
        CLIMB;

        private static final List<Way> ALL = List.of(values());

        static Way numbered(int number) {
            return ALL.get(number);
        }

        int number() {
            return ALL.indexOf(this);
        }
    }
}
