package dev.hotcart.runtime.game;

import dev.hotcart.runtime.text.InputWord;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The axes that a script has set, each of which is part of every tick until it is set again. */
public final class StandingAxes {
    private final Map<String, String> words = new TreeMap<>();

    /** The latest question and its answer, so that a steady tick allocates nothing. */
    private @Nullable List<String> given;

    private List<String> whole = List.of();

    public void set(InputWord axis) {
        if (axis.value() == 0) {
            words.remove(axis.control());
        } else {
            words.put(axis.control(), axis.toString());
        }
        given = null;
    }

    /** A tick's input with these axes, but for those that it gives itself. An axis at rest is left out. */
    List<String> addedTo(List<String> input) {
        if (given == null || !InputWord.same(given, input)) {
            if (words.isEmpty() && !InputWord.hasAxis(input)) {
                return input;
            }
            Map<String, String> all = new TreeMap<>(words);
            input.forEach(word -> all.put(InputWord.parse(word).control(), word));
            given = List.copyOf(input);
            whole = all.values().stream()
                    .filter(word -> !word.endsWith("=0"))
                    .sorted()
                    .toList();
        }
        return whole;
    }
}
