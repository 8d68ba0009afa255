package dev.hotcart.basics.api.behaviour;

import dev.hotcart.api.level.Property;
import java.util.Map;

/** A word as a file uses it: with the values that were written for it. Reading one allocates nothing. */
public record Phrase(Word word, Map<String, Object> values) {
    /** The value that was written, or the default. */
    @SuppressWarnings("unchecked")
    public <T> T get(Property<T> value) {
        return (T) values.getOrDefault(value.name(), value.initial());
    }

    public boolean has(Property<?> value) {
        return values.containsKey(value.name());
    }

    /** Whether the word is the shipped one of this name, or the game's that stands in for it. */
    public boolean is(String name) {
        return word.name().equals(name) && word.addOn().isEmpty();
    }
}
