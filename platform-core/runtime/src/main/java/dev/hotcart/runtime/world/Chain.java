package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Link;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.schedule.Abilities.Standing;
import dev.hotcart.runtime.schedule.Schedule;
import org.jspecify.annotations.Nullable;

/** The links of one chain, joined up in advance so that running it allocates nothing. */
final class Chain {
    private final GameWorld world;
    private final Caller caller;
    private final Link.Next first;

    private @Nullable Object state;
    private @Nullable Part reached;
    private @Nullable Part answered;

    Chain(GameWorld world, Schedule schedule, Part.Place place) {
        this.world = world;
        this.caller = world.caller();
        Part[] links = schedule.parts(place);
        Link.Next next = () -> reached = null;
        for (int i = links.length - 1; i >= 0; i--) {
            next = new Step(links[i], schedule.abilityOf(links[i]), next);
        }
        this.first = next;
    }

    /** A link may run the same chain again for something else, so the outer run's place is kept on the stack. */
    void run(Object value) {
        Object outerState = state;
        Part outerReached = reached;
        state = value;
        try {
            first.pass();
            answered = reached;
        } finally {
            state = outerState;
            reached = outerReached;
        }
    }

    /** The link that did not pass on in the latest run, or null if all did. */
    @Nullable
    Part answered() {
        return answered;
    }

    private void show(Object value) {
        Tracer tracer = caller.tracer();
        if (tracer != null) {
            tracer.passing(value);
        }
    }

    private final class Step implements Link.Next {
        private final Part part;
        private final @Nullable Standing ability;
        private final Link<Object> link;
        private final Link.Next next;

        Step(Part part, @Nullable Standing ability, Link.Next next) {
            this.ability = ability;
            this.part = part;
            this.link = part.link();
            this.next = next;
        }

        @Override
        public void pass() {
            Object value = requireNonNull(state, "next.pass() was called after its chain had ended");
            if (!world.gates().admits(ability, value)) {
                next.pass();
                return;
            }
            reached = part;
            show(value);
            Author outer = caller.enter(part);
            link.handle(world, value, next);
            show(value);
            caller.leave(outer);
        }
    }
}
