package dev.hotcart.basics.api.show;

import dev.hotcart.basics.api.space.Trig;

/** How a change is spread over its time. {@code IN} starts gently and {@code OUT} ends so. Each is the same on every machine. */
public enum Ease {
    LINEAR,
    IN,
    OUT,
    IN_OUT,
    IN_CUBIC,
    OUT_CUBIC,
    IN_OUT_CUBIC,
    IN_OUT_SINE,
    /** Draws back before it sets off. */
    IN_BACK,
    /** Overshoots, and returns. */
    OUT_BACK,
    /** Swings around the end, like a spring. */
    OUT_ELASTIC,
    /** Hits the end and bounces, like a ball. */
    OUT_BOUNCE;

    /** The share of the way that has been gone after a share of the time. It is exactly 0 up to 0, and 1 from 1 on. */
    public double at(double time) {
        if (time <= 0 || time >= 1) {
            return time <= 0 ? 0 : 1;
        }
        return switch (this) {
            case LINEAR -> time;
            case IN -> time * time;
            case OUT -> 1 - IN.at(1 - time);
            case IN_OUT -> time * time * (3 - 2 * time);
            case IN_CUBIC -> time * time * time;
            case OUT_CUBIC -> 1 - IN_CUBIC.at(1 - time);
            case IN_OUT_CUBIC -> time < 0.5 ? IN_CUBIC.at(2 * time) / 2 : 1 - IN_CUBIC.at(2 - 2 * time) / 2;
            case IN_OUT_SINE -> (1 - Trig.cos(Math.PI * time)) / 2;
            case IN_BACK -> time * time * (2.7 * time - 1.7);
            case OUT_BACK -> 1 - IN_BACK.at(1 - time);
            case OUT_ELASTIC -> 1 - StrictMath.pow(1 - time, 4) * Trig.cos(7 * Math.PI * time);
            case OUT_BOUNCE -> bounce(time);
        };
    }

    /** A fall of one unit of time, then hops of 1, 1/2 and 1/4 units under the same gravity. */
    private static double bounce(double time) {
        double clock = time * 2.75;
        if (clock < 1) {
            return clock * clock;
        }
        double half = clock < 2 ? 0.5 : clock < 2.5 ? 0.25 : 0.125;
        double fromPeak = clock - (3 - 3 * half);
        return 1 - half * half + fromPeak * fromPeak;
    }
}
