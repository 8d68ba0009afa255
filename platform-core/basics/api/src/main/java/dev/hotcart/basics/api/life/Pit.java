package dev.hotcart.basics.api.life;

/** Marks a {@code Body} that kills whatever gets into it. Those who find paths keep out. */
public final class Pit {}
