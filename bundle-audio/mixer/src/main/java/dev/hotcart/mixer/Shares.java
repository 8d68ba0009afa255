package dev.hotcart.mixer;

/** Guards the deck against volumes and mufflings that come from files and other bundles. */
final class Shares {
    private Shares() {}

    /** The nearest number from 0 to 1, and 0 for one that is not a number. */
    static double of(double value) {
        return value > 0 ? Math.min(1, value) : 0;
    }
}
