package dev.hotcart.sneaking;

/** An alarm clock that has been thrown. It flies, comes to rest, rings some times and is gone. */
final class Noisemaker {
    /** How long it has been in the air. */
    int flown;

    boolean landed;

    /** How long it has lain. */
    int lain;

    /** From above, how far it is over the floor, in pixels. Its body stays on the floor plan. */
    double height;
}
