package dev.hotcart.runtime.world;

import dev.hotcart.api.Entity;
import java.util.List;

/** The core's note of how the present level was entered, from which it can be started again. */
final class Arrival {
    String entrance = "";

    /** Those who came, in the order in which they are given their places. */
    List<Traveller> party = List.of();

    /** Whether the party crossed from a neighbouring map, and then how far that map's corner lies from this one's. */
    boolean crossed;

    double dx;
    double dy;

    /** The providers that play had chosen. */
    List<String> providers = List.of();

    long tick;

    /** The state of the random sequence. */
    long random;

    /** @param luggage a sleeping entity that holds copies of the components which they brought, if there were any */
    record Traveller(String kind, String name, Entity luggage) {}
}
