package dev.hotcart.runtime.history;

import java.nio.file.Path;
import java.util.List;

/** One thing that moved the world on, and can do so again. */
public sealed interface Step {
    /** A tick, with the input of every seat, as {@linkplain dev.hotcart.runtime.text.InputWord words} in order. */
    record Tick(List<String> actions) implements Step {}

    /**
     * A script command that changed the world.
     *
     * @param base the folder that its paths are relative to
     */
    record Edit(List<String> words, Path base) implements Step {}
}
