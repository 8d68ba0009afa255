package dev.hotcart.basics.api.signal;

import dev.hotcart.api.Entity;

/** Emitted by {@link Signal#activate}. */
public record Activated(Entity entity) {}
