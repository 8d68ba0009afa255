package dev.hotcart.audio.api;

/**
 * The event that cross-fades to the asset {@code music/NAME}, or to silence for an empty name, until the level ends or
 * time goes back to before it. It is not saved: for music that follows the world's state, link to {@code Soundtrack}.
 */
public record MusicCue(String name) {}
