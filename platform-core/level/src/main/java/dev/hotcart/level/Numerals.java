package dev.hotcart.level;

import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers and colours as Tiled's files spell them. */
final class Numerals {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?+\\d++)?+");
    private static final Pattern COLOUR = Pattern.compile("#?(\\p{XDigit}{8}|\\p{XDigit}{6}|\\p{XDigit}{3})");

    private Numerals() {}

    static OptionalDouble decimal(String text) {
        if (isShortInteger(text)) {
            return OptionalDouble.of((double) Long.parseLong(text));
        }
        double value = DECIMAL.matcher(text.strip()).matches() ? Double.parseDouble(text.strip()) : Double.NaN;
        return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
    }

    /** Nearly every number is one, and a layer can hold millions. */
    private static boolean isShortInteger(String text) {
        int digits = 0;
        while (digits < text.length() && text.charAt(digits) >= '0' && text.charAt(digits) <= '9') {
            digits++;
        }
        return digits == text.length() && digits > 0 && digits < 16;
    }

    /** A colour as {@code 0xAARRGGBB}. */
    static OptionalInt colour(String text) {
        Matcher match = COLOUR.matcher(text.strip());
        if (!match.matches()) {
            return OptionalInt.empty();
        }
        String digits = match.group(1).length() == 3 ? match.group(1).replaceAll("\\w", "$0$0") : match.group(1);
        return OptionalInt.of(HexFormat.fromHexDigits(digits.length() == 6 ? "ff" + digits : digits));
    }

    /** Whether a number can be a gid. Some exporters write a flipped one as a negative number. */
    static boolean isGid(double value) {
        return value == Math.rint(value) && value >= Integer.MIN_VALUE && value <= 0xffff_ffffL;
    }

    /** A number for a message, with no needless ".0". */
    static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
