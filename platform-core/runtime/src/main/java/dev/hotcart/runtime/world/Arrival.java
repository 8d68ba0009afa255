package dev.hotcart.runtime.world;

import dev.hotcart.api.Entity;

/** The core's note of how the present level was entered, from which it can be started again. */
final class Arrival {
    String entrance = "";

    /** The traveller's kind, or an empty string if nobody came along. */
    String kind = "";

    /** The traveller's name in its level. */
    String name = "";

    /** Whether the traveller crossed from a neighbouring map, and then how far that map's corner lies from this one's. */
    boolean crossed;

    double dx;
    double dy;

    /** A sleeping entity that holds copies of the components which the traveller brought. */
    Entity luggage = Entity.NONE;

    long tick;

    /** The state of the random sequence. */
    long random;
}
