package dev.hotcart.runtime.world;

import dev.hotcart.api.Entity;
import java.util.ArrayList;
import java.util.List;

/**
 * The core's component on a sleeping entity that remembers one part of an object in a map. The entity's other components are
 * those that play has changed, so they are saved, rewound and migrated like any others.
 */
final class Stowed {
    String map = "";
    Placed place = new Placed(0, 0);

    /** The object's class in small letters. An object that gets another class is a new thing. */
    String kind = "";

    /** Stands for the object's place and properties. */
    String digest = "";

    boolean gone;

    /** The fields of its components, as {@code data.field}, that were still as the map made them. */
    List<String> unchanged = new ArrayList<>();

    /** The components that play took away. */
    List<String> removed = new ArrayList<>();

    /** The paths of the object's changes, as a {@link Lineup} gives them. */
    List<String> touched = new ArrayList<>();

    /** The map's entities that its components refer to. */
    List<Referent> referents = new ArrayList<>();

    record Referent(Entity entity, Placed place) {}
}
