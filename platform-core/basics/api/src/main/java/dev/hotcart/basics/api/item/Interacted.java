package dev.hotcart.basics.api.item;

import dev.hotcart.api.Entity;

/** Emitted when an actor uses an {@link Interactable}. */
public record Interacted(Entity actor, Entity target) {}
