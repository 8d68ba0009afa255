package dev.hotcart.basics.api.show;

/** The event that shakes the camera by up to some pixels, dying away over some ticks. */
public record Shake(double pixels, int ticks) {}
