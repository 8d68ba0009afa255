package dev.hotcart.basics.api.life;

import dev.hotcart.api.Problem;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.terrain.Direction;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One entry of {@link Resistances}, written as in {@code pierce from front}.
 *
 * @param name a damage type; the kind of what strikes, such as {@code lava}; {@code body}, {@code weapon} or {@code
 *     hazard}; {@code all} for every blow; or one of the {@link Surroundings}
 */
public record Resistance(String name, Side side) {
    public static final String ALL = "all";

    private static final Pattern ENTRY = Pattern.compile("(\\S+)(?:\\s+from\\s+(?:the\\s+)?(\\S+))?");

    /** Where on its target a blow comes from. */
    public enum Side {
        ANY,
        FRONT,
        BACK,
        /** The front or the back. */
        SIDE,
        ABOVE,
        BELOW;

        boolean holds(@Nullable Direction going, Facing facing) {
            int ahead = going == null ? 0 : going.x() * facing.sign();
            return switch (this) {
                case ANY -> true;
                case FRONT -> ahead < 0;
                case BACK -> ahead > 0;
                case SIDE -> ahead != 0;
                case ABOVE -> going == Direction.DOWN;
                case BELOW -> going == Direction.UP;
            };
        }
    }

    /**
     * Reads entries that have commas between them. Nothing, or {@code none}, is an empty list.
     *
     * @throws Problem if an entry is not of the form {@code NAME} or {@code NAME from SIDE}
     */
    public static List<Resistance> list(String text) {
        return Stream.of(text.toLowerCase(Locale.ROOT).split("[,;\\n]", -1))
                .map(String::strip)
                .filter(entry -> !entry.isEmpty() && !entry.equals("none"))
                .map(Resistance::read)
                .toList();
    }

    private static Resistance read(String entry) {
        Matcher words = ENTRY.matcher(entry);
        if (words.matches()) {
            String from = words.group(2) == null ? "any" : words.group(2);
            for (Side side : Side.values()) {
                if (side.name().equalsIgnoreCase(from)) {
                    return new Resistance(words.group(1), side);
                }
            }
        }
        throw new Problem(
                "\"" + entry + "\" must be a name such as fire, or a name and a side such as pierce from front;"
                        + " the sides are front, back, side, above and below, and commas go between entries");
    }

    boolean covers(String type, Damage.Means means, String kind, @Nullable Direction going, Facing facing) {
        boolean named = name.equals(ALL)
                || name.equalsIgnoreCase(type)
                || name.equalsIgnoreCase(means.name())
                || name.equals(kind);
        return named && side.holds(going, facing);
    }
}
