package dev.hotcart.runtime.world;

import java.util.ArrayList;
import java.util.List;

/** The core's component on an entity that comes from a level's object or from a kind. */
final class Origin {
    /** The kind's stored name in small letters (while the object waits, its class), or an empty string for an object with no class. */
    String kind = "";

    String name = "";

    /** False while the object waits for a bundle that knows its kind. */
    boolean spawned;

    /** The traits and extensions that it has had, in order, so that a component which gameplay removes is not given again. */
    List<String> traits = new ArrayList<>();
}
