package dev.hotcart.runtime.past;

import dev.hotcart.api.Problem;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.history.Step;
import dev.hotcart.runtime.history.Stretch;
import dev.hotcart.runtime.log.Logging;
import dev.hotcart.runtime.schedule.Library;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.world.Cause;
import dev.hotcart.runtime.world.Fault;
import dev.hotcart.runtime.world.Simulation;
import dev.hotcart.runtime.world.Tracer;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes copies of the world as it was, and runs steps on them. */
public final class Replays {
    private final Simulation live;
    private final BiConsumer<Simulation, Step.Edit> editor;

    /** @param editor carries out an edit on a world */
    public Replays(Simulation live, BiConsumer<Simulation, Step.Edit> editor) {
        this.live = live;
        this.editor = editor;
    }

    Simulation live() {
        return live;
    }

    /** Does work with copies, silently, and then gives the game back its tunables and assets. */
    <T> T aside(Supplier<T> work) {
        return live.caller().aside(() -> {
            try {
                return Logging.quietly(work);
            } finally {
                live.caller().trace(null);
                live.takeEffect();
            }
        });
    }

    /** Whether a stretch's code and assets are still there. */
    boolean isRepeatable(Stretch stretch) {
        return stretch.exact()
                && live.schedule().library().subset(stretch.code()).isPresent();
    }

    /** The world as a stretch begins, under its own code if that is still installed and else under the present code. */
    Simulation open(Stretch stretch) {
        return open(stretch, stretch.start());
    }

    /** Another world of the same stretch. */
    Simulation open(Stretch stretch, Snapshot world) {
        return live.copy(world, stretch.level(), scheduleOf(stretch));
    }

    /** Takes a copy to the beginning of a stretch. */
    Simulation reopen(Simulation copy, Stretch stretch) {
        copy.restore(stretch.start(), stretch.level(), scheduleOf(stretch));
        return copy;
    }

    private Schedule scheduleOf(Stretch stretch) {
        Library present = live.schedule().library();
        return schedule(present.subset(stretch.code()).orElse(present), stretch.switches(), stretch.level());
    }

    /** A world on a level, under the present code and other switches. */
    Simulation open(Snapshot world, TiledMap level, Switches switches) {
        return live.copy(world, level, schedule(live.schedule().library(), switches, level));
    }

    private Schedule schedule(Library library, Switches switches, TiledMap level) {
        Schedule present = live.schedule();
        return library == present.library() && switches.equals(present.switches())
                ? present.in(level)
                : new Schedule(library, switches, level);
    }

    /** The same world in new objects, as a rewind or a load would give it. */
    Simulation renew(Simulation copy) {
        return live.copy(Snapshot.of(copy.state()), copy.level(), copy.schedule());
    }

    /** Takes a step, and returns whether it asked for another level. The copy stays where it is. */
    boolean run(Simulation copy, Step step, @Nullable Tracer tracer) {
        live.caller().trace(tracer);
        try {
            if (tracer != null) {
                tracer.begin(Cause.ofCore(
                        step instanceof Step.Edit edit ? edit.words().get(0).toLowerCase(Locale.ROOT) : "tick"));
            }
            if (step instanceof Step.Edit edit) {
                copy.edit(() -> editor.accept(copy, edit));
            } else {
                copy.tick(((Step.Tick) step).actions());
            }
            if (tracer != null) {
                tracer.end();
            }
        } finally {
            live.caller().trace(null);
        }
        copy.watched().clear();
        return copy.takeJourney() != null;
    }

    /** Takes some steps with nobody watching. */
    Simulation run(Simulation copy, List<Step> steps) {
        steps.forEach(step -> run(copy, step, null));
        return copy;
    }

    /** Whether running a stretch again gives what was played. If its code or assets have changed, only trying tells. */
    boolean isFaithful(Stretch stretch) {
        if (isRepeatable(stretch)) {
            return true;
        }
        try {
            Snapshot end = stretch.end();
            return end != null
                    && Snapshot.of(run(open(stretch), stretch.steps()).state())
                            .matches(Snapshot.of(open(stretch, end).state()));
        } catch (Fault | Problem differs) {
            return false;
        }
    }
}
