package dev.hotcart.weapons.armoury;

import dev.hotcart.api.asset.Data;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Reads a weapon file's values within their limits. */
final class Values {
    /** The furthest that any place or size may be, in pixels. */
    static final int FURTHEST = 4096;

    private Values() {}

    static int whole(Data value, int ifAbsent, int min, int max) {
        return value.within(min, max).integer(ifAbsent);
    }

    static int whole(Data value, int min, int max) {
        return value.within(min, max).integer();
    }

    static double amount(Data value, double ifAbsent, int min, int max) {
        return value.within(min, max).number(ifAbsent);
    }

    static double length(Data value) {
        return value.within(1, FURTHEST).number();
    }

    static double offset(Data value) {
        return value.within(-FURTHEST, FURTHEST).number();
    }

    /** The items of a list that must have one for each of these names. */
    static List<Data> tuple(Data value, String... names) {
        if (!value.isList() || value.items().size() != names.length) {
            throw value.problem("it must be " + names.length + " numbers, as in [" + String.join(", ", names) + "]");
        }
        return value.items();
    }

    static String word(Data value, String ifAbsent) {
        return value.text(ifAbsent).strip();
    }

    static <E extends Enum<E>> E choice(Data value, E ifAbsent) {
        List<E> choices = List.of(ifAbsent.getDeclaringClass().getEnumConstants());
        String word = word(value, ifAbsent.name());
        return choices.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> value.problem("it is \"" + word + "\", but must be one of "
                        + choices.stream().map(Values::spell).collect(Collectors.joining(", "))));
    }

    static String spell(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }
}
