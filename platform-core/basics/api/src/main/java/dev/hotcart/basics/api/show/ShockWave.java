package dev.hotcart.basics.api.show;

/** The event that sends a ring of distortion out from a point of the level, as far as a radius in some ticks. */
public record ShockWave(double x, double y, double radius, int ticks) {}
