package dev.hotcart.api.asset;

/** A rectangle of an image: one sprite frame, tile or glyph. */
public record Region(Image image, int x, int y, int width, int height) {}
