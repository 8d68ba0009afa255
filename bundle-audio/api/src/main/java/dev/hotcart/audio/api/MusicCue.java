package dev.hotcart.audio.api;

/** The event that cross-fades to the asset {@code music/NAME}, or to silence for an empty name, until the level ends. */
public record MusicCue(String name) {}
