package dev.hotcart.ui.api;

/**
 * The event that opens a dialogue box.
 *
 * @param speaker a name, or an empty string for a sign
 * @param text a key of the translation files, or else the words themselves
 */
public record Dialogue(String speaker, String text) {}
