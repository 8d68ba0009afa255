package dev.hotcart.ui.api;

import dev.hotcart.api.Entity;

/**
 * The event that opens a dialogue box.
 *
 * @param speaker a name, or an empty string for a sign
 * @param text a key of the translation files, or else the words themselves
 * @param listener with {@code source}, what {@code DialogueClosed} will say of it
 */
public record Dialogue(String speaker, String text, Entity listener, Entity source) {
    public Dialogue(String speaker, String text) {
        this(speaker, text, Entity.NONE, Entity.NONE);
    }
}
