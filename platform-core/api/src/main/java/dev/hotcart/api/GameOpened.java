package dev.hotcart.api;

/**
 * Told to {@linkplain Parts#watch watchers} when a person opens a game to play it: the moment for a title screen.
 * Scripts and tours never tell it, and the world never hears it.
 *
 * @param name the game's name
 */
public record GameOpened(String name) {}
