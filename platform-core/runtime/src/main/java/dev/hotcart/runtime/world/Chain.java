package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Link;
import dev.hotcart.api.World;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.Part;
import org.jspecify.annotations.Nullable;

/** The links of one chain, joined up in advance so that running it allocates nothing. */
final class Chain {
    private final World world;
    private final Caller caller;
    private final Link.Next first;

    private @Nullable Object state;
    private @Nullable Part reached;
    private @Nullable Part answered;

    Chain(World world, Caller caller, Part[] links) {
        this.world = world;
        this.caller = caller;
        Link.Next next = () -> reached = null;
        for (int i = links.length - 1; i >= 0; i--) {
            next = new Step(links[i], next);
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
        private final Link<Object> link;
        private final Link.Next next;

        Step(Part part, Link.Next next) {
            this.part = part;
            this.link = part.link();
            this.next = next;
        }

        @Override
        public void pass() {
            reached = part;
            Object value = requireNonNull(state, "next.pass() was called after its chain had ended");
            show(value);
            Author outer = caller.enter(part);
            link.handle(world, value, next);
            show(value);
            caller.leave(outer);
        }
    }
}
