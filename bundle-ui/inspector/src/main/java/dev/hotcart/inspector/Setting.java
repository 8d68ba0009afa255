package dev.hotcart.inspector;

import dev.hotcart.api.Inspection.TunableInfo;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** A tunable with the arithmetic of its slider. Steps are decimal, so they read well. */
record Setting(TunableInfo tunable) {
    private static final MathContext THREE_DIGITS = new MathContext(3);

    /** The finest step is this many powers of ten below the range. */
    private static final int FINEST = 4;

    String group() {
        return tunable.name().substring(0, tunable.name().indexOf('.'));
    }

    boolean isFlag() {
        return tunable.type() == TunableInfo.Type.FLAG;
    }

    private boolean isWhole() {
        return tunable.type() == TunableInfo.Type.WHOLE;
    }

    /** The value as {@code set} takes it. */
    String value() {
        return isFlag() ? String.valueOf(tunable.value() != 0) : Numbers.exact(tunable.value());
    }

    String range() {
        return Numbers.exact(least()) + " to " + Numbers.exact(greatest());
    }

    private double least() {
        return tunable.least();
    }

    private double greatest() {
        return tunable.greatest();
    }

    private double span() {
        return Math.min(greatest() - least(), Double.MAX_VALUE);
    }

    /** Values mostly lie near the bottom of a generous range, so a range that has no negatives is a cubic curve. */
    private double curve() {
        return least() >= 0 ? 3 : 1;
    }

    double fraction() {
        return span() > 0 ? Math.pow((tunable.value() - least()) / span(), 1 / curve()) : 0;
    }

    /** The value that lies some way along the slider. */
    String at(double fraction) {
        double exact = least() + Math.pow(fraction, curve()) * span();
        return Double.isFinite(exact) ? within(BigDecimal.valueOf(exact).round(THREE_DIGITS)) : value();
    }

    /** The value one step up or down. The step is the value's second digit, and so suits both 0.02 and 600. */
    String nudged(int by) {
        BigDecimal present = BigDecimal.valueOf(tunable.value());
        double magnitude = present.abs().doubleValue();
        // From a power of ten towards zero, the step is that of the numbers there, so a step back undoes it.
        double size = present.signum() == -by ? magnitude * 0.999 : magnitude;
        double finest = isWhole() ? 0 : Math.floor(Math.log10(Math.min(Math.max(span(), 1e-9), 100))) - FINEST + 1;
        int power = (int) Math.max(finest, Math.floor(Math.log10(size)) - 1);
        return within(present.add(BigDecimal.valueOf(by).scaleByPowerOfTen(power)));
    }

    private String within(BigDecimal number) {
        if (number.doubleValue() <= least() || number.doubleValue() >= greatest()) {
            return Numbers.exact(number.doubleValue() <= least() ? least() : greatest());
        }
        BigDecimal rounded = isWhole() ? number.setScale(0, RoundingMode.HALF_UP) : number;
        return rounded.stripTrailingZeros().toPlainString();
    }
}
