package dev.hotcart.fonts.bmfont;

import dev.hotcart.api.Problem;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * One line, element or record of a BMFont file, such as a {@code char}.
 *
 * @param place the file and where in it, for messages
 */
public record Entry(String place, String type, Map<String, String> fields) {
    /** Generators write fractions too, some with an exponent or with their country's comma. */
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d+)?");

    /** The last code point. No size or position comes near it. */
    private static final int LARGEST = Character.MAX_CODE_POINT;

    private static final String MINUS_ONE_UNSIGNED = "4294967295";

    public String text(String name) {
        String value = fields.get(name);
        if (value == null) {
            throw problem("it has no " + name);
        }
        return value;
    }

    /** The nearest whole number. */
    public int number(String name) {
        String text = text(name).strip();
        if (text.equals(MINUS_ONE_UNSIGNED)) {
            return -1;
        }
        double number = NUMBER.matcher(text).matches() ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
        if (Double.isNaN(number) || Math.abs(number) > LARGEST) {
            throw problem(name + " is \"" + text + "\", but must be a number of at most " + LARGEST);
        }
        return (int) Math.round(number);
    }

    public int number(String name, int ifAbsent) {
        return fields.getOrDefault(name, "").isBlank() ? ifAbsent : number(name);
    }

    public Problem problem(String cause) {
        return new Problem(place + ": " + cause + "; export the font again");
    }
}
