package dev.hotcart.basics.api.signal;

import dev.hotcart.api.Entity;

/**
 * The event of something that can be heard in the world. Emit it whether or not anything listens.
 *
 * @param range how far it carries through open air, in pixels
 * @param type such as {@code footstep}, {@code attack} or {@code clatter}
 */
public record Noise(Entity source, String type, double x, double y, double range) {}
