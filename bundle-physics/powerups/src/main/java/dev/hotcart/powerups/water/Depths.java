package dev.hotcart.powerups.water;

import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.space.Lengths;

/** Paints the body of a pool: the murk that hides the sky behind it, shafts of light, and the tint over whatever is in it. */
final class Depths {
    /** Water grows darker for this many pixels below its surface. */
    private static final double DEEP = 176;

    private static final double DARKEST = 0.38;
    private static final double SHALLOW_TINT = 0.26;
    private static final double DEEP_TINT = 0.46;
    private static final int SHAFT_SPACING = 56;
    private static final double SHAFT_LENGTH = 132;
    private static final double SHAFT_SLANT = 40;
    private static final int SHAFT = 0xB0ECE4;
    private static final int MOTE_SPACING = 40;

    private int left;
    private int right;
    private int top;
    private int bottom;
    private double surface;
    private int colour;

    /** Takes the part of a pool that is in the picture, and returns whether there is any. */
    boolean frame(Canvas canvas, Body box, double surfaceY, int argb) {
        left = (int) Math.max(Math.round(box.left()), canvas.cameraLeft());
        right = (int) Math.min(Math.round(box.right()), canvas.cameraLeft() + canvas.cameraWidth());
        top = (int) Math.max(Math.round(box.top()), canvas.cameraTop());
        bottom = (int) Math.min(Math.round(box.bottom()), canvas.cameraTop() + canvas.cameraHeight());
        surface = surfaceY;
        colour = argb;
        return left < right && top < bottom;
    }

    void paintBehind(Pen pen, long tick) {
        double opacity = (colour >>> 24) / 255.0;
        fill(pen, opacity, opacity);
        pen.clip(left, top, right - left, bottom - top);
        for (int i = Math.floorDiv(left, SHAFT_SPACING) - 1;
                i * SHAFT_SPACING < right + SHAFT_SLANT + SHAFT_SPACING;
                i++) {
            double x = i * SHAFT_SPACING + 12 * Math.sin(i * 2.4 + tick / 110.0);
            double half = 9 + 5 * Math.sin(i * 1.7);
            int bright = faded(SHAFT, opacity * (0.2 + 0.1 * Math.sin(i * 3.9 + tick / 45.0)));
            pen.triangle(
                    x - half,
                    surface,
                    bright,
                    x + half,
                    surface,
                    bright,
                    x - SHAFT_SLANT,
                    surface + SHAFT_LENGTH,
                    SHAFT);
        }
        paintMotes(pen.tint(faded(SHAFT, 0.35 * opacity)), tick);
    }

    /** One speck drifts up through each square of a grid. */
    private void paintMotes(Pen pen, long tick) {
        int risen = (int) (tick / 10);
        for (int column = Math.floorDiv(left, MOTE_SPACING); column * MOTE_SPACING < right; column++) {
            for (int row = Math.floorDiv(top + risen, MOTE_SPACING); row * MOTE_SPACING - risen < bottom; row++) {
                int scatter = ((column * 73 + row * 151) * 0x9E3779B1) >>> 8;
                int x = column * MOTE_SPACING + scatter % MOTE_SPACING;
                int y = row * MOTE_SPACING + scatter / MOTE_SPACING % MOTE_SPACING - risen;
                pen.rectangle(x, y, 1, 1);
            }
        }
    }

    void paintInFront(Pen pen) {
        fill(pen, SHALLOW_TINT, DEEP_TINT);
    }

    private void fill(Pen pen, double shallow, double deep) {
        double turn = Lengths.clamp(surface + DEEP, top, bottom);
        band(pen, top, shadeAt(top, shallow, deep), turn, shadeAt(turn, shallow, deep));
        band(pen, turn, shadeAt(turn, shallow, deep), bottom, shadeAt(bottom, shallow, deep));
    }

    private void band(Pen pen, double from, int upper, double to, int lower) {
        if (from < to) {
            pen.triangle(left, from, upper, right, from, upper, left, to, lower);
            pen.triangle(right, from, upper, right, to, lower, left, to, lower);
        }
    }

    /** Red goes first and blue last, as in real water. */
    private int shadeAt(double y, double shallow, double deep) {
        double depth = Lengths.clamp((y - surface) / DEEP, 0, 1);
        double light = 1 - (1 - DARKEST) * depth;
        int red = (int) ((colour >> 16 & 0xFF) * light);
        int green = (int) ((colour >> 8 & 0xFF) * light);
        int blue = (int) ((colour & 0xFF) * Math.pow(light, 0.7));
        return faded(red << 16 | green << 8 | blue, shallow + (deep - shallow) * depth);
    }

    private static int faded(int rgb, double opacity) {
        return (int) Math.round(255 * opacity) << 24 | rgb;
    }
}
