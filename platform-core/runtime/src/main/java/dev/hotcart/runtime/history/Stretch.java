package dev.hotcart.runtime.history;

import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.state.Snapshot;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A piece of history that can be run again: a world, and the steps that followed under one set of code and switches.
 *
 * @param position how many steps had been taken when it began
 * @param exact false if the steps ran under assets or code that are not on record
 * @param end the world just after the last step, or null if something else changed it before it was recorded
 */
public record Stretch(
        Snapshot start,
        TiledMap level,
        Set<String> code,
        Switches switches,
        long position,
        long tick,
        List<Step> steps,
        boolean exact,
        @Nullable Snapshot end) {
    public long endTick() {
        return tick + steps.stream().filter(Step.Tick.class::isInstance).count();
    }

    /** The same with one more step, such as one that failed. */
    public Stretch plus(Step step) {
        return new Stretch(
                start,
                level,
                code,
                switches,
                position,
                tick,
                Stream.concat(steps.stream(), Stream.of(step)).toList(),
                exact,
                null);
    }
}
