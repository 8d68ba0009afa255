package dev.hotcart.runtime.history;

import java.nio.file.Path;
import java.util.List;

/** One thing that moved the world on, and can do so again. */
public sealed interface Step {
    /** A tick, with the actions that were down, by name. */
    record Tick(List<String> actions) implements Step {
        /** {@link List#equals} would make an iterator in every tick. */
        static boolean sameActions(List<String> these, List<String> those) {
            boolean same = these.size() == those.size();
            for (int i = 0; same && i < these.size(); i++) {
                same = these.get(i).equals(those.get(i));
            }
            return same;
        }
    }

    /**
     * A script command that changed the world.
     *
     * @param base the folder that its paths are relative to
     */
    record Edit(List<String> words, Path base) implements Step {}
}
