package dev.hotcart.ui.api;

/** The event by which the world opens a screen, such as {@code ending}. The world never learns what came of it. */
public record OpenScreen(String name) {}
