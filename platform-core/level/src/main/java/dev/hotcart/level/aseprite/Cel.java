package dev.hotcart.level.aseprite;

/**
 * What one layer shows in one frame.
 *
 * @param lift how many layers higher than its own it is painted, which Aseprite calls its z-index
 */
record Cel(Layer layer, int x, int y, int opacity, int lift, Picture picture) {}
