package dev.hotcart.runtime.world;

import dev.hotcart.runtime.schedule.Actions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The actions that are down, by the names that mean them to one asker. While nothing changes, asking allocates nothing. */
final class ShownActions {
    private final Map<String, List<String>> byAsker = new HashMap<>();

    List<String> of(List<String> stored, Actions actions, String asker) {
        List<String> shown = byAsker.getOrDefault(asker, List.of());
        boolean same = shown.size() == stored.size();
        boolean plain = true;
        for (int i = 0; i < stored.size(); i++) {
            String name = actions.nameOf(stored.get(i), asker);
            same = same && shown.get(i).equals(name);
            plain &= stored.get(i).equals(name);
        }
        if (plain) {
            return stored;
        }
        if (!same) {
            shown = stored.stream().map(key -> actions.nameOf(key, asker)).toList();
            byAsker.put(asker, shown);
        }
        return shown;
    }
}
