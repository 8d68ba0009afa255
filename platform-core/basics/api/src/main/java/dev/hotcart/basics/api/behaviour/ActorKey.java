package dev.hotcart.basics.api.behaviour;

import dev.hotcart.api.Entity;

/** The chain that gives an entity one key's value: as it spawns, and again when an edit changes that key. */
public record ActorKey(Entity entity, Phrase phrase) {}
