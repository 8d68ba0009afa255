package dev.hotcart.menus.text;

/** The player's language, as the profile keeps it. */
public final class Language {
    /** A code such as {@code pt}, or an empty string for the system's. */
    public String code = "";
}
