package dev.hotcart.mixer.synth;

import dev.hotcart.api.asset.Data;
import java.math.BigDecimal;

/** Reads numbers that have limits. */
public final class Ranges {
    private Ranges() {}

    public static double within(Data value, double ifAbsent, double min, double max) {
        double number = value.number(ifAbsent);
        if (value.isPresent() && !(number >= min && number <= max)) {
            throw value.problem("it is " + value.text() + ", but must be from " + plain(min) + " to " + plain(max));
        }
        return number;
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
