package dev.hotcart.basics.api.behaviour;

import dev.hotcart.api.level.Property;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A key, a move or a condition that actors' files may use. {@link ActorWords} makes them. */
public final class Word {
    private final Sort sort;
    private final String name;
    private final List<Property<?>> values;
    private final Map<String, String> folders = new HashMap<>();
    private String animation = "idle";
    private int least;
    private String addOn = "";

    /** Where in a file a word may stand. */
    public enum Sort {
        KEY,
        MOVE,
        CONDITION
    }

    Word(Sort sort, String name, List<Property<?>> values) {
        this.sort = sort;
        this.name = name;
        this.values = values;
    }

    /** Says that a value names an asset in a folder, so that an add-on's file means its own. */
    public Word naming(Property<String> value, String folder) {
        folders.put(value.name(), folder);
        return this;
    }

    /** Names the tag that a move plays, unless its state names another. */
    public Word playing(String tag) {
        animation = tag;
        return this;
    }

    /** Says how many of a condition's values must be given. */
    public Word needing(int count) {
        least = count;
        return this;
    }

    public Sort sort() {
        return sort;
    }

    public String name() {
        return name;
    }

    /** A key's one value, the keys that a move reads from its state, or what follows a condition's name, in order. */
    public List<Property<?>> values() {
        return values;
    }

    /** The folder of the asset that a value names, or null. */
    public @Nullable String folder(Property<?> value) {
        return folders.get(value.name());
    }

    public String animation() {
        return animation;
    }

    public int least() {
        return least;
    }

    /** The add-on that it belongs to, or an empty string if it is the game's or Hotcart's. */
    public String addOn() {
        return addOn;
    }

    void belongTo(String owner) {
        addOn = owner;
    }
}
