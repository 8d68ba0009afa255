package dev.hotcart.basics.api.show;

import dev.hotcart.api.Entity;

/** The event that paints over an entity's sprite for some ticks, in a colour whose alpha is the strength. Only the view knows. */
public record Flash(Entity entity, int argb, int ticks) {}
