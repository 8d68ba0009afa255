package dev.hotcart.api;

/**
 * How far the world can go in time.
 *
 * @param behind how many ticks {@code rewind} can go back
 * @param ahead how many rewound ticks {@code replay} can play again
 */
public record History(long behind, long ahead) {}
