package dev.hotcart.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.data.Tape;
import dev.hotcart.runtime.past.Question;
import dev.hotcart.runtime.past.Reading;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.world.Fault;
import dev.hotcart.runtime.world.Simulation;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A path, asked of the past. It follows the entity that it means now for as long as that exists, and otherwise means what it
 * would have meant to {@code get} at the time.
 */
final class PathQuestion implements Question {
    private final Paths live;
    private final String path;
    private Entity pinned = Entity.NONE;
    private String rest = "";

    /** Why the path leads nowhere, until it has been seen to lead somewhere. */
    private @Nullable Problem failure;

    PathQuestion(Paths live, String path) {
        this.live = live;
        this.path = path;
        String name = live.entityIn(path);
        if (!name.isEmpty()) {
            pinned = live.entity(name);
            rest = path.substring(name.length());
        }
        try {
            if (!name.equals(path)
                    && live.resolve(path) instanceof Target.OfField field
                    && !field.table().type().schema().role().isOfWorld()) {
                failure = new Problem(path + " belongs to the view, which has no history");
            } else if (!name.equals(path)) {
                live.resolve(path).read();
            }
        } catch (Problem problem) {
            failure = problem;
        }
    }

    /** Throws if the path led nowhere at any time that was looked at. */
    void check() {
        if (failure != null) {
            throw failure;
        }
    }

    @Override
    public Supplier<Reading> in(Simulation world) {
        return new Probe(new Paths(live.game(), world, live.asker()));
    }

    /** Looks the path up again only when entities or components have come or gone, and reads it only when its row has changed. */
    private final class Probe implements Supplier<Reading> {
        private final Paths paths;
        private Tape row = new Tape();
        private Tape spare = new Tape();
        private @Nullable State state;
        private int restores;
        private long changes;
        private long tick;
        private Entity entity = Entity.NONE;
        private @Nullable Target target;
        private Reading reading = Reading.absent(Entity.NONE);

        Probe(Paths paths) {
            this.paths = paths;
        }

        @Override
        public Reading get() {
            State now = paths.simulation().state();
            boolean lost = target == null
                    ? now.changes() != changes || paths.simulation().world().tick() != tick
                    : !isStillThere(now);
            if (now != state || now.restores() != restores || lost) {
                state = now;
                restores = now.restores();
                changes = now.changes();
                tick = paths.simulation().world().tick();
                row.clear();
                paths.simulation().caller().aside(this::locate);
            }
            if (target instanceof Target.OfField field && !hasChanged(field)) {
                return reading;
            }
            return target instanceof Target.Computed
                    ? paths.simulation().caller().aside(this::read)
                    : read();
        }

        private boolean isStillThere(State now) {
            return (entity.equals(Entity.NONE) || now.entities().exists(entity))
                    && !(target instanceof Target.OfField field && field.table().value(field.index()) == null);
        }

        private boolean locate() {
            entity = Entity.NONE;
            target = null;
            try {
                String full = paths.simulation().world().exists(pinned) ? pinned + rest : path;
                String name = paths.entityIn(full);
                Entity found = name.isEmpty() ? Entity.NONE : paths.entity(name);
                entity = found;
                Target resolved = name.equals(full) ? new Target.Computed(full, () -> found) : paths.resolve(full);
                target = resolved instanceof Target.OfField field
                                && !field.table().type().schema().role().isOfWorld()
                        ? null
                        : resolved;
                return true;
            } catch (Problem | Fault absent) {
                return false;
            }
        }

        private boolean hasChanged(Target.OfField field) {
            spare.clear();
            spare.putWord(1);
            field.table().type().write(requireNonNull(field.table().value(field.index())), spare);
            if (spare.matches(row)) {
                return false;
            }
            Tape earlier = row;
            row = spare;
            spare = earlier;
            return true;
        }

        private Reading read() {
            Object value = null;
            boolean present = false;
            try {
                value = target == null ? null : target.read();
                present = value != null || target instanceof Target.OfField;
            } catch (Problem | Fault absent) {
                // A list is shorter than the path asks, or an alias cannot be worked out in the middle of a tick.
            }
            if (present != reading.present()
                    || !entity.equals(reading.entity())
                    || !Objects.equals(value, reading.value())) {
                Class<?> component = target instanceof Target.OfField field
                        ? field.table().type().type()
                        : null;
                reading = present
                        ? new Reading(entity, component, true, value, paths.show(value))
                        : Reading.absent(entity);
                failure = present ? null : failure;
            }
            return reading;
        }
    }
}
