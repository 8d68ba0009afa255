package dev.hotcart.api;

/** Where a singleton lives. Every scope survives a swap. */
public enum Scope {
    /** Part of the game: hashed, rewound and saved. */
    WORLD,
    /** Part of the presentation, such as a camera or an open menu. Only the view reads it. */
    VIEW,
    /** The player's preferences, such as volumes. Only the view reads it, and it has a file of its own. */
    PROFILE
}
