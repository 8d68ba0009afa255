package dev.hotcart.runtime.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The core's note of where a game has been. Maps and worlds go by their {@linkplain MapIds ids}. */
final class Travels {
    /** The way from the present map's folder to the one in which the game began. */
    String home = "";

    /** The present world, or an empty string. */
    String world = "";

    /** Every world that has been entered, so that an exit which names one of its maps leads back into it. */
    List<String> worlds = new ArrayList<>();

    /** The maps that have been visited in a world or that remember anything, each with its objects that are gone, by class. */
    Map<String, Map<String, List<Integer>>> maps = new TreeMap<>();
}
