package dev.hotcart.basics.api.behaviour;

import dev.hotcart.api.level.Property;

/** The question "is anything wrong with this text?", asked of each one that a file or an object gives to a word. */
public final class ValueCheck {
    public final Property<?> property;
    public final String text;

    /** The answer: the end of a sentence, as in {@code must name a file in weapons/}, or an empty string. */
    public String complaint = "";

    public ValueCheck(Property<?> property, String text) {
        this.property = property;
        this.text = text;
    }
}
