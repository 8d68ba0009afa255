package dev.hotcart.stealth.api;

import dev.hotcart.api.Entity;

/** The event that calls the guards within a range of its source to a place. */
public record Alarm(Entity source, double x, double y, double range) {}
