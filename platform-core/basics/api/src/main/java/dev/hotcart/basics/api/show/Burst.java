package dev.hotcart.basics.api.show;

/**
 * The event that throws particles from a point.
 *
 * @param effect the name of an asset {@code particles/NAME.toml}
 */
public record Burst(String effect, double x, double y) {}
