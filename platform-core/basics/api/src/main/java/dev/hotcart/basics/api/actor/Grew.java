package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;

/** The event that {@link Stature#set} has made a body wider or taller, so that it may now be in terrain. */
public record Grew(Entity entity) {}
