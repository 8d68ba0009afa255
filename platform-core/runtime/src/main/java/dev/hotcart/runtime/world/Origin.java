package dev.hotcart.runtime.world;

import java.util.ArrayList;
import java.util.List;

/** The core's component on an entity that comes from a level's object or from a kind. */
final class Origin {
    /** The kind in small letters, or an empty string for an object with no class. */
    String kind = "";

    String name = "";

    /** False while the object waits for a bundle that knows its kind. */
    boolean spawned;

    /** The components that traits have given it, in order, so that one which gameplay removes is not given again. */
    List<String> traits = new ArrayList<>();
}
