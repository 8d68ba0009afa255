package dev.hotcart.runtime.text;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes the values that scripts hold. */
public final class Literals {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");

    private static final Pattern ENTITY = Pattern.compile("@(\\d{1,9}):(\\d{1,9})");

    /** A double whose full expansion is this short, as multiples of 1/256 are, is written in full. */
    private static final int EXACT_DIGITS = 20;

    private Literals() {}

    public static boolean isNumber(String word) {
        return NUMBER.matcher(word).matches();
    }

    public static double number(String word) {
        if (isNumber(word) && Double.isFinite(Double.parseDouble(word))) {
            return Double.parseDouble(word);
        }
        String hint = isNumber(word.replace(",", "")) ? "; write it with a point and no comma, as in 1200.5" : "";
        throw new Problem("\"" + word + "\" is not a number" + hint);
    }

    public static long whole(String word) {
        number(word);
        try {
            return new BigDecimal(word).longValueExact();
        } catch (ArithmeticException e) {
            throw new Problem("\"" + word + "\" is not a whole number that fits", e);
        }
    }

    public static boolean flag(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> throw new Problem("\"" + word + "\" is not true or false");
        };
    }

    /** The entity of an id such as {@code @12:1}. */
    public static Optional<Entity> entity(String word) {
        return Optional.of(ENTITY.matcher(word))
                .filter(Matcher::matches)
                .map(id -> new Entity(Integer.parseInt(id.group(1)), Integer.parseInt(id.group(2))));
    }

    /** A number with no exponent, that reads back as the same double and is the same on every JDK. */
    public static String of(double number) {
        if (!Double.isFinite(number)) {
            return String.valueOf(number);
        }
        BigDecimal exact = new BigDecimal(number);
        BigDecimal shown = exact;
        for (int digits = 1; exact.precision() > EXACT_DIGITS; digits++) {
            shown = exact.round(new MathContext(digits));
            if (shown.doubleValue() == number) {
                break;
            }
        }
        return shown.stripTrailingZeros().toPlainString();
    }

    /** An enum constant as people write it: {@code ONE_BY_ONE} is {@code one-by-one}. */
    public static String spell(String constant) {
        return constant.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The constant that a word spells, in any letter case and with or without separators. */
    public static String constant(String word, List<String> constants) {
        return constants.stream()
                .filter(constant -> letters(constant).equalsIgnoreCase(letters(word)))
                .findFirst()
                .orElseThrow(() -> new Problem("\"" + word + "\" is not a known value"
                        + Suggestion.after(
                                word, constants.stream().map(Literals::spell).toList())));
    }

    private static String letters(String word) {
        return word.replaceAll("[-_ ]", "");
    }

    /** A value as one column of one line. */
    public static String cell(String value) {
        return value.replace("\t", "\\t").replace("\r", "\\r").replace("\n", "\\n");
    }
}
