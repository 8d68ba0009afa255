package dev.hotcart.runtime.world;

import java.util.Map;
import java.util.TreeMap;

/** The core's component on an entity that has been given abilities, or has had them taken away. */
final class Grants {
    /** By the ability's stored name. */
    Map<String, Boolean> abilities = new TreeMap<>();
}
