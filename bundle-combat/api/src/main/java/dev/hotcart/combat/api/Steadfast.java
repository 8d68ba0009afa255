package dev.hotcart.combat.api;

/** Marks a target that is too heavy to knock back. */
public final class Steadfast {}
