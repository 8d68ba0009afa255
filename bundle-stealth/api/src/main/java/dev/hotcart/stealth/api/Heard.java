package dev.hotcart.stealth.api;

import dev.hotcart.api.Entity;
import dev.hotcart.basics.api.signal.Noise;

/**
 * Emitted when a noise reaches {@link Ears}.
 *
 * @param loudness from 1 at the source to 0 at the end of its range
 */
public record Heard(Entity listener, Noise noise, double loudness) {}
