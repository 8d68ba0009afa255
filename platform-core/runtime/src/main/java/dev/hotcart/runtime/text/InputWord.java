package dev.hotcart.runtime.text;

import dev.hotcart.api.Problem;
import dev.hotcart.api.Seating;
import dev.hotcart.api.host.Axis;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One word of a tick's input, as scripts, history and saves hold it: {@code jump} is an action of the first seat, {@code 2:jump} one
 * of the second, and {@code 2:move-x=0.5} an axis that is not at rest.
 *
 * @param value of an axis, or NaN for an action
 */
public record InputWord(int seat, String name, double value) {
    private static final Pattern SEAT = Pattern.compile("(\\d{1,9}):(.*)");

    public static InputWord action(int seat, String name) {
        return new InputWord(seat, name, Double.NaN);
    }

    /** Takes a word apart. Its name may be qualified, as in {@code 2:alice:dash}. */
    public static InputWord parse(String word) {
        Matcher seated = SEAT.matcher(word);
        int seat = seated.matches() ? Integer.parseInt(seated.group(1)) : 1;
        String rest = seated.matches() ? seated.group(2) : word;
        int equals = rest.indexOf('=');
        return equals < 0
                ? action(seat, rest)
                : new InputWord(seat, rest.substring(0, equals), Literals.number(rest.substring(equals + 1)));
    }

    /** Returns a seat's number if the game has that seat, and otherwise throws a {@link Problem}. */
    public static int checkSeat(int seat, Seating seating) {
        if (seat < 1 || seat > Seating.MOST_SEATS) {
            throw new Problem("there is no seat " + seat + "; seats go from 1 to " + Seating.MOST_SEATS);
        }
        if (seat > seating.seats()) {
            throw new Problem("this game has no seat " + seat + "; set players = " + seat + " in its game.toml");
        }
        return seat;
    }

    /** Rounds a stick or a trigger to hundredths, and the pointer to pixels. */
    public static double quantise(Axis source, double value) {
        return source.isPointer() ? (double) Math.round(value) : Math.round(value * 100) / 100.0;
    }

    public static boolean isAxis(String word) {
        return word.indexOf('=') >= 0;
    }

    public static boolean hasAxis(List<String> words) {
        boolean found = false;
        for (int i = 0; i < words.size(); i++) {
            found |= isAxis(words.get(i));
        }
        return found;
    }

    public boolean isAxis() {
        return !Double.isNaN(value);
    }

    /** Whether a word is an action of that name, in whichever seat. It allocates nothing. */
    public static boolean names(String word, String action) {
        return word.endsWith(action) && word.length() == action.length() + (isOfLaterSeat(word) ? 2 : 0);
    }

    /** Whether a word, as {@link #toString} writes it, is of any seat but the first. */
    public static boolean isOfLaterSeat(String word) {
        return word.length() > 1 && word.charAt(1) == ':' && Character.isDigit(word.charAt(0));
    }

    /** {@link List#equals} would make an iterator in every tick. */
    public static boolean same(List<String> these, List<String> those) {
        boolean same = these.size() == those.size();
        for (int i = 0; same && i < these.size(); i++) {
            same = these.get(i).equals(those.get(i));
        }
        return same;
    }

    public InputWord named(String other) {
        return new InputWord(seat, other, value);
    }

    /** The word without its value. */
    public String control() {
        return seat == 1 ? name : seat + ":" + name;
    }

    @Override
    public String toString() {
        return isAxis()
                ? control() + "="
                        + BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : control();
    }
}
