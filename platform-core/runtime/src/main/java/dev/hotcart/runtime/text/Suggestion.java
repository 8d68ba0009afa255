package dev.hotcart.runtime.text;

import dev.hotcart.api.core.Spelling;
import java.util.Collection;
import java.util.Optional;
import java.util.TreeSet;

/** Finds what a misspelt name was meant to be. */
public final class Suggestion {
    private static final int MOST_LISTED = 12;

    private Suggestion() {}

    /** The end of a message about an unknown name: the nearest known one, else the known ones if they are few. */
    public static String after(String unknown, Collection<String> known) {
        Optional<String> close = closeTo(unknown, known);
        if (close.isEmpty() && !known.isEmpty() && known.size() <= MOST_LISTED) {
            return "; use one of " + String.join(", ", new TreeSet<>(known));
        }
        return close.or(() -> nearest(unknown, known))
                .map(name -> "; did you mean \"" + name + "\"?")
                .orElse("");
    }

    /** The nearest name, if it differs by no more than a slip of the hand. */
    public static Optional<String> closeTo(String unknown, Collection<String> known) {
        return Spelling.closeTo(unknown, known);
    }

    public static Optional<String> nearest(String unknown, Collection<String> known) {
        return Spelling.nearest(unknown, known);
    }
}
