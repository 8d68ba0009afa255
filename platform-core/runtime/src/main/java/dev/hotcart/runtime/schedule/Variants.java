package dev.hotcart.runtime.schedule;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The latest schedules that levels and play have asked for under one set of code and switches. Building one takes milliseconds. */
final class Variants {
    private static final int MOST = 8;

    private final Map<Key, Schedule> known = new LinkedHashMap<>(2 * MOST, 0.75f, true);

    /** @param edits how often the game's files have been edited, since they may describe kinds */
    record Key(Switches inLevel, List<String> chosen, int edits) {}

    Schedule get(Key key, Supplier<Schedule> build) {
        Schedule schedule = known.computeIfAbsent(key, absent -> build.get());
        if (known.size() > MOST) {
            known.remove(known.keySet().iterator().next());
        }
        return schedule;
    }
}
