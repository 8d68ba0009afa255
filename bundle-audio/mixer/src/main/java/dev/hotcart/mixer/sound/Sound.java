package dev.hotcart.mixer.sound;

import dev.hotcart.mixer.deck.Source;

/**
 * An effect or a piece of music, with its settings.
 *
 * @param vary how far its pitch strays either way each time, in semitones
 * @param reach how far it carries, as a multiple of the mixer's range
 */
public record Sound(Source source, int priority, double vary, double reach) {}
