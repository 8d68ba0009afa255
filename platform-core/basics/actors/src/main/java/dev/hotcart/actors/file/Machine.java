package dev.hotcart.actors.file;

import dev.hotcart.basics.api.behaviour.Phrase;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file's states.
 *
 * @param stages the states as the file has them, and then as each phase in turn changes them
 * @param rules the ways out of any state
 */
public record Machine(List<Stage> stages, List<Rule> rules) {
    static final List<String> KEYS = List.of("states", "start", "while", "go", "phases", "palette");

    /** A way into another state. */
    public record Rule(String state, Proviso when) {}

    /**
     * One state.
     *
     * @param move null if no running bundle has it
     * @param proviso the state is on hold unless this holds
     * @param pace how many ticks each tick counts for
     */
    public record State(
            String name,
            @Nullable Phrase move,
            List<Rule> rules,
            Proviso proviso,
            int pace,
            @Nullable String animation,
            boolean asleep,
            Effects effects) {}

    /**
     * A phase, or what comes before the first.
     *
     * @param start the state that it begins with, or an empty string to carry on
     * @param palette the colours that it wears, or an empty string for its own
     */
    public record Stage(
            String name, Proviso when, String start, String palette, Map<String, State> states, Effects effects) {}

    public boolean isEmpty() {
        return stages.isEmpty();
    }

    /** The first state of all. */
    public State start() {
        return Objects.requireNonNull(stages.get(0).states().get(stages.get(0).start()));
    }

    /** The position of a phase among the stages, or 0 if an edit has taken it away. */
    public int indexOf(String phase) {
        int index = stages.size() - 1;
        while (index > 0 && !stages.get(index).name().equals(phase)) {
            index--;
        }
        return index;
    }

    Stream<State> states() {
        return stages.stream().flatMap(stage -> stage.states().values().stream());
    }
}
