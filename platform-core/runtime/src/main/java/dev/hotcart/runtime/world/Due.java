package dev.hotcart.runtime.world;

/** The core's component on the entity that holds a delayed event. */
record Due(long tick, long order) {}
