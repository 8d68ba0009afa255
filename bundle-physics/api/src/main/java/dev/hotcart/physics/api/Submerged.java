package dev.hotcart.physics.api;

/** Marks a body whose centre is under water. */
public final class Submerged {}
