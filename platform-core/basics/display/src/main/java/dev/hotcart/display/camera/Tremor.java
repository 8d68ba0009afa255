package dev.hotcart.display.camera;

import dev.hotcart.basics.api.show.Shake;

/** The shake that is dying away. */
final class Tremor {
    /** Radians a tick. Neither is a simple fraction of a turn, so the path does not repeat. */
    private static final double RATE_X = 2.3;

    private static final double RATE_Y = 2.9;

    /** This tick's displacement, in whole pixels. */
    int x;

    int y;

    private double pixels;
    private int ticks;
    private int elapsed;

    /** A small knock does not cut short a greater one. */
    void begin(Shake shake) {
        if (shake.ticks() > 0 && shake.pixels() >= strength()) {
            pixels = shake.pixels();
            ticks = shake.ticks();
            elapsed = 0;
        }
    }

    void advance(double scale) {
        x = (int) Math.round(scale * strength() * Math.sin(elapsed * RATE_X));
        y = (int) Math.round(scale * strength() * Math.cos(elapsed * RATE_Y));
        elapsed = Math.min(elapsed + 1, ticks);
    }

    void stop() {
        elapsed = ticks;
        x = 0;
        y = 0;
    }

    private double strength() {
        return elapsed < ticks ? pixels * (ticks - elapsed) / ticks : 0;
    }
}
