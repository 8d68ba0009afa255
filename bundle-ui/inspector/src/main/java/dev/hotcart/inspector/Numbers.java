package dev.hotcart.inspector;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** Numbers for a narrow column. */
final class Numbers {
    private static final Pattern LONG_FRACTION = Pattern.compile("-?\\d+\\.\\d{5,}");
    private static final int DECIMALS = 4;

    private Numbers() {}

    /** A long decimal rounded and marked as such, and anything else as it is. */
    static String brief(String value) {
        if (!LONG_FRACTION.matcher(value).matches()) {
            return value;
        }
        return "~"
                + new BigDecimal(value)
                        .setScale(DECIMALS, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** A plain decimal with no needless zeros. */
    static String exact(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : String.valueOf(number);
    }
}
