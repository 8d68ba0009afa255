package dev.hotcart.physics.api;

import dev.hotcart.api.Entity;

/** The event that makes a provider ignore left and right for some ticks on the ground, as a sideways spring does. */
public record SteeringLock(Entity entity, int ticks) {}
