package dev.hotcart.api.level;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Data;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A custom property with its type and default. It reads what designers really type: a number in a string property, a
 * choice in any letter case, an empty field for "not set".
 *
 * <pre>{@code
 * static final Property<Integer> DAMAGE = Property.integer("damage", 1);
 * registry.kind("thorn", (world, spawn) -> use(spawn.get(DAMAGE))).with(DAMAGE);
 * }</pre>
 */
public final class Property<T> {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?");
    private static final Pattern COLOUR = Pattern.compile("#?(\\p{XDigit}{2})?(\\p{XDigit}{6})");

    private final String name;
    private final Type type;
    private final T initial;
    private final List<String> choices;
    private final String expected;
    private final Function<Object, Optional<T>> reader;

    /** A property's type as the editor offers it. */
    public enum Type {
        STRING,
        INT,
        FLOAT,
        BOOL,
        COLOR,
        FILE,
        OBJECT
    }

    private Property(
            String name,
            Type type,
            T initial,
            List<String> choices,
            String expected,
            Function<Object, Optional<T>> reader) {
        this.name = name;
        this.type = type;
        this.initial = initial;
        this.choices = choices;
        this.expected = expected;
        this.reader = reader;
    }

    public static Property<String> text(String name, String initial) {
        return new Property<>(name, Type.STRING, initial, List.of(), "text", Property::asText);
    }

    /** A path relative to the map, or an empty string. */
    public static Property<String> file(String name) {
        return new Property<>(name, Type.FILE, "", List.of(), "a file", Property::asText);
    }

    public static Property<Integer> integer(String name, int initial) {
        return new Property<>(name, Type.INT, initial, List.of(), "a whole number", Property::asInteger);
    }

    /** A whole number within a range that includes both ends. */
    public static Property<Integer> integer(String name, int initial, int min, int max) {
        String expected = "a whole number from " + min + (max == Integer.MAX_VALUE ? " up" : " to " + max);
        return new Property<>(
                name,
                Type.INT,
                initial,
                List.of(),
                expected,
                value -> asInteger(value).filter(number -> number >= min && number <= max));
    }

    /** A list of whole numbers: Tiled's own, or text with commas, semicolons or spaces between them. */
    public static Property<List<Integer>> integers(String name) {
        return new Property<>(
                name,
                Type.STRING,
                List.of(),
                List.of(),
                "a list of whole numbers such as 0, 30, 30",
                Property::asIntegers);
    }

    public static Property<Double> number(String name, double initial) {
        return new Property<>(name, Type.FLOAT, initial, List.of(), "a number such as 1.5", Property::asNumber);
    }

    /** A number within a range that includes both ends. */
    public static Property<Double> number(String name, double initial, double min, double max) {
        String expected = "a number from " + plain(min) + " to " + plain(max);
        return new Property<>(
                name,
                Type.FLOAT,
                initial,
                List.of(),
                expected,
                value -> asNumber(value).filter(number -> number >= min && number <= max));
    }

    public static Property<Boolean> flag(String name, boolean initial) {
        return new Property<>(name, Type.BOOL, initial, List.of(), "true or false", Property::asFlag);
    }

    public static Property<Properties.Colour> colour(String name, int argb) {
        return new Property<>(
                name,
                Type.COLOR,
                new Properties.Colour(argb),
                List.of(),
                "a colour such as #ff8800",
                Property::asColour);
    }

    /** Another object of the level. {@link Spawn#entity(Property)} gives its entity. */
    public static Property<Properties.Reference> object(String name) {
        return new Property<>(
                name,
                Type.OBJECT,
                new Properties.Reference(0),
                List.of(),
                "an object",
                value -> value instanceof Properties.Reference reference
                        ? Optional.of(reference)
                        : asInteger(value).map(Properties.Reference::new));
    }

    /** One of an enum's constants. {@code ONE_BY_ONE} is written {@code one-by-one}. */
    public static <E extends Enum<E>> Property<E> choice(String name, E initial) {
        List<E> constants = List.of(initial.getDeclaringClass().getEnumConstants());
        List<String> choices = constants.stream().map(Property::spell).toList();
        return new Property<>(
                name,
                Type.STRING,
                initial,
                choices,
                "one of " + String.join(", ", choices),
                value -> constants.stream()
                        .filter(constant -> letters(constant.name()).equalsIgnoreCase(letters(value.toString())))
                        .findFirst());
    }

    public String name() {
        return name;
    }

    public Type type() {
        return type;
    }

    /** The default. */
    public T initial() {
        return initial;
    }

    /** The spellings of a choice, in the order of its constants. Other properties have none. */
    public List<String> choices() {
        return choices;
    }

    /** The value that is set, or the default. A value of the wrong type is a {@link Problem}. */
    public T from(Properties properties) {
        Object value = properties.find(name);
        if (value == null || (value instanceof String text && text.isBlank() && !(initial instanceof String))) {
            return initial;
        }
        return reader.apply(value)
                .orElseThrow(
                        () -> new Problem("property \"" + name + "\" is \"" + value + "\", but must be " + expected));
    }

    /** The value that a settings file gives, or the default. A list does for text with commas in it. */
    public T from(Data value) {
        if (!value.isPresent()) {
            return initial;
        }
        String text = value.isList() && type == Type.STRING
                ? String.join(", ", value.items().stream().map(Data::text).toList())
                : value.text();
        return reader.apply(text).orElseThrow(() -> value.problem("it is \"" + text + "\", but must be " + expected));
    }

    /** The same property with another default. */
    public Property<T> withInitial(T value) {
        return new Property<>(name, type, value, choices, expected, reader);
    }

    private static String spell(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static String plain(double number) {
        return Double.toString(number).replaceFirst("\\.0$", "");
    }

    private static String letters(String text) {
        return text.replaceAll("[-_\\s]", "");
    }

    private static Optional<String> asText(Object value) {
        return value instanceof Properties || value instanceof List ? Optional.empty() : Optional.of(value.toString());
    }

    private static Optional<Double> asNumber(Object value) {
        if (value instanceof Number number) {
            return Optional.of(number.doubleValue()).filter(Double::isFinite);
        }
        return Optional.of(value.toString().strip())
                .filter(NUMBER.asMatchPredicate())
                .map(Double::valueOf);
    }

    private static Optional<Integer> asInteger(Object value) {
        return asNumber(value).filter(number -> number == number.intValue()).map(Double::intValue);
    }

    private static Optional<List<Integer>> asIntegers(Object value) {
        List<?> items = value instanceof List<?> list
                ? list
                : List.of(value.toString().strip().split("\\s*[,;\\s]\\s*"));
        List<Integer> numbers =
                items.stream().flatMap(item -> asInteger(item).stream()).toList();
        return numbers.size() == items.size() ? Optional.of(numbers) : Optional.empty();
    }

    private static Optional<Boolean> asFlag(Object value) {
        return switch (value.toString().strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> Optional.of(true);
            case "false", "no", "off", "0" -> Optional.of(false);
            default -> Optional.empty();
        };
    }

    private static Optional<Properties.Colour> asColour(Object value) {
        Matcher digits = COLOUR.matcher(value.toString().strip());
        if (!digits.matches()) {
            return Optional.empty();
        }
        String alpha = Objects.requireNonNullElse(digits.group(1), "ff");
        return Optional.of(new Properties.Colour(HexFormat.fromHexDigits(alpha + digits.group(2))));
    }
}
