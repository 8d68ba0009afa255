package dev.hotcart.runtime.names;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers that have been worked out, by who asked for what. A lookup builds no key, so it allocates nothing. */
public final class Memo<V> {
    private final Map<String, Map<String, Map<String, V>>> answers = new HashMap<>();

    public @Nullable V get(String asker, String sort, String name) {
        Map<String, Map<String, V>> ofAsker = answers.get(asker);
        Map<String, V> ofSort = ofAsker == null ? null : ofAsker.get(sort);
        return ofSort == null ? null : ofSort.get(name);
    }

    /** Keeps an answer, and returns it. */
    public V put(String asker, String sort, String name, V answer) {
        answers.computeIfAbsent(asker, key -> new HashMap<>())
                .computeIfAbsent(sort, key -> new HashMap<>())
                .put(name, answer);
        return answer;
    }

    public void clear() {
        answers.clear();
    }
}
