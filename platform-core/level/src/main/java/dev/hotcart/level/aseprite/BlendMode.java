package dev.hotcart.level.aseprite;

import static dev.hotcart.level.aseprite.Colours.FULL;
import static dev.hotcart.level.aseprite.Colours.alpha;
import static dev.hotcart.level.aseprite.Colours.scaled;

import java.util.List;

/** How a layer's colours meet those below, in the order that the format numbers them. */
enum BlendMode {
    NORMAL,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY,
    ADDITION,
    SUBTRACT,
    DIVIDE;

    private static final List<BlendMode> NUMBERED = List.of(values());

    static BlendMode numbered(int number, Cursor in) {
        if (number >= NUMBERED.size()) {
            throw in.unknown("blend mode", number);
        }
        return NUMBERED.get(number);
    }

    /** Paints one pixel. The less there is below it, the more a mode acts like {@link #NORMAL}. */
    int paint(int below, int colour, int opacity) {
        int cover = scaled(alpha(colour), opacity);
        int top = Colours.withAlpha(colour, cover);
        if (cover == 0 || alpha(below) == 0) {
            return cover == 0 ? below : top;
        }
        int plain = Colours.over(top, below);
        if (this == NORMAL) {
            return plain;
        }
        int blended = Colours.over(Colours.withAlpha(mix(below, colour), cover), below);
        return Colours.between(Colours.between(plain, blended, alpha(below)), blended, scaled(alpha(below), cover));
    }

    private int mix(int below, int top) {
        return switch (this) {
            case HUE, SATURATION, COLOR, LUMINOSITY ->
                mix(Tone.of(below), Tone.of(top)).colour();
            default ->
                Colours.of(
                        channel(Colours.red(below), Colours.red(top)),
                        channel(Colours.green(below), Colours.green(top)),
                        channel(Colours.blue(below), Colours.blue(top)),
                        0);
        };
    }

    private Tone mix(Tone below, Tone top) {
        return switch (this) {
            case HUE -> top.withSaturationOf(below).withLuminosityOf(below);
            case SATURATION -> below.withSaturationOf(top).withLuminosityOf(below);
            case COLOR -> top.withLuminosityOf(below);
            default -> below.withLuminosityOf(top);
        };
    }

    private int channel(int below, int top) {
        return switch (this) {
            case MULTIPLY -> scaled(below, top);
            case SCREEN -> below + top - scaled(below, top);
            case OVERLAY -> HARD_LIGHT.channel(top, below);
            case DARKEN -> Math.min(below, top);
            case LIGHTEN -> Math.max(below, top);
            case COLOR_DODGE -> quotient(below, FULL - top);
            case COLOR_BURN -> FULL - quotient(FULL - below, top);
            case HARD_LIGHT -> top <= FULL / 2 ? scaled(below, 2 * top) : SCREEN.channel(below, 2 * top - FULL);
            case SOFT_LIGHT -> (int) Math.round(FULL * softLight(below / (double) FULL, top / (double) FULL));
            case DIFFERENCE -> Math.abs(below - top);
            case EXCLUSION -> below + top - 2 * scaled(below, top);
            case ADDITION -> Math.min(below + top, FULL);
            case SUBTRACT -> Math.max(below - top, 0);
            case DIVIDE -> quotient(below, top);
            default -> top;
        };
    }

    private static int quotient(int value, int divisor) {
        if (value == 0) {
            return 0;
        }
        return value >= divisor ? FULL : (value * FULL + divisor / 2) / divisor;
    }

    private static double softLight(double below, double top) {
        double lightest = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : Math.sqrt(below);
        double reach = top <= 0.5 ? below * (1 - below) : lightest - below;
        return below + (2 * top - 1) * reach;
    }
}
