package dev.hotcart.inspector;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** A tunable as {@code tunables} prints it, with the arithmetic of its slider. Steps are decimal, so they read well. */
record Setting(String name, String value, String range, String description, String type) {
    private static final MathContext THREE_DIGITS = new MathContext(3);

    /** The finest step is this many powers of ten below the range. */
    private static final int FINEST = 4;

    static Setting of(List<String> row) {
        String description = String.join(" ", row.subList(3, row.size() - 1));
        return new Setting(row.get(0), row.get(1), row.get(2), description, row.get(row.size() - 1));
    }

    String group() {
        return name.substring(0, name.indexOf('.'));
    }

    boolean isFlag() {
        return type.equals("flag");
    }

    private double least() {
        return Double.parseDouble(Sheet.words(range).get(0));
    }

    private double greatest() {
        return Double.parseDouble(Sheet.words(range).get(2));
    }

    private double span() {
        return Math.min(greatest() - least(), Double.MAX_VALUE);
    }

    /** Values mostly lie near the bottom of a generous range, so a range that has no negatives is a cubic curve. */
    private double curve() {
        return least() >= 0 ? 3 : 1;
    }

    double fraction() {
        return span() > 0 ? Math.pow((Double.parseDouble(value) - least()) / span(), 1 / curve()) : 0;
    }

    /** The value that lies some way along the slider. */
    String at(double fraction) {
        double exact = least() + Math.pow(fraction, curve()) * span();
        return Double.isFinite(exact) ? within(BigDecimal.valueOf(exact).round(THREE_DIGITS)) : value;
    }

    /** The value one step up or down. The step is the value's second digit, and so suits both 0.02 and 600. */
    String nudged(int by) {
        BigDecimal present = new BigDecimal(value);
        double magnitude = present.abs().doubleValue();
        // From a power of ten towards zero, the step is that of the numbers there, so a step back undoes it.
        double size = present.signum() == -by ? magnitude * 0.999 : magnitude;
        double finest =
                type.equals("whole") ? 0 : Math.floor(Math.log10(Math.min(Math.max(span(), 1e-9), 100))) - FINEST + 1;
        int power = (int) Math.max(finest, Math.floor(Math.log10(size)) - 1);
        return within(present.add(BigDecimal.valueOf(by).scaleByPowerOfTen(power)));
    }

    private String within(BigDecimal number) {
        if (number.doubleValue() <= least() || number.doubleValue() >= greatest()) {
            return Sheet.words(range).get(number.doubleValue() <= least() ? 0 : 2);
        }
        BigDecimal rounded = type.equals("whole") ? number.setScale(0, RoundingMode.HALF_UP) : number;
        return rounded.stripTrailingZeros().toPlainString();
    }
}
