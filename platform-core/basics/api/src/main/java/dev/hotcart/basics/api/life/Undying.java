package dev.hotcart.basics.api.life;

/** Marks something that stays in the level with no {@link Health} left, as a training dummy does. Anything else dies. */
public final class Undying {}
