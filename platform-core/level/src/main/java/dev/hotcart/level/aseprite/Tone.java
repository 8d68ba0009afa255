package dev.hotcart.level.aseprite;

import java.util.function.DoubleUnaryOperator;

/** A colour with channels from 0 to 1, for the blend modes that take hue, saturation and luminosity apart. */
record Tone(double red, double green, double blue) {
    private static final double FULL = Colours.FULL;

    static Tone of(int colour) {
        return new Tone(Colours.red(colour) / FULL, Colours.green(colour) / FULL, Colours.blue(colour) / FULL);
    }

    int colour() {
        return Colours.of((int) (red * FULL), (int) (green * FULL), (int) (blue * FULL), 0);
    }

    Tone withSaturationOf(Tone other) {
        double wanted = other.most() - other.least();
        double least = least();
        double range = most() - least;
        return each(channel -> range > 0 ? (channel - least) * wanted / range : 0);
    }

    /** A channel that would leave its range draws all three towards the grey of that luminosity. */
    Tone withLuminosityOf(Tone other) {
        double shift = other.luminosity() - luminosity();
        Tone tone = each(channel -> channel + shift);
        double grey = tone.luminosity();
        double least = tone.least();
        double most = tone.most();
        if (least < 0) {
            tone = tone.each(channel -> grey + (channel - grey) * grey / (grey - least));
        }
        return most > 1 ? tone.each(channel -> grey + (channel - grey) * (1 - grey) / (most - grey)) : tone;
    }

    private double luminosity() {
        return 0.3 * red + 0.59 * green + 0.11 * blue;
    }

    private double least() {
        return Math.min(red, Math.min(green, blue));
    }

    private double most() {
        return Math.max(red, Math.max(green, blue));
    }

    private Tone each(DoubleUnaryOperator change) {
        return new Tone(change.applyAsDouble(red), change.applyAsDouble(green), change.applyAsDouble(blue));
    }
}
