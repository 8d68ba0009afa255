package dev.hotcart.weapons.hit;

/** Marks a target that is too heavy to knock back. */
public final class Steadfast {}
