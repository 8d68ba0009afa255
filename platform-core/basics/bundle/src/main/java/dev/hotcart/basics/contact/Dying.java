package dev.hotcart.basics.contact;

/** Marks a player between their death and their return. They touch nothing, and nothing hurts them. */
public final class Dying {
    /** How long ago they died. */
    public int ticks;
}
