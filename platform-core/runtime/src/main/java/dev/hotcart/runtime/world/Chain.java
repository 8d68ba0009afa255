package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Personal;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.schedule.Abilities.Standing;
import dev.hotcart.runtime.state.Table;
import org.jspecify.annotations.Nullable;

/** The links of one chain, joined up for one schedule and one state, so that running it allocates nothing. */
final class Chain {
    private final GameWorld world;
    private final Caller caller;
    private final Part[] links;
    private final @Nullable Standing[] abilities;

    /** For each link, the table in which the subject must have a value. */
    private final @Nullable Table[] needed;

    /** What each link is given to pass on with. */
    private final Link.Next[] nexts;

    private @Nullable Object state;
    private int reached = -1;
    private int answered = -1;

    Chain(GameWorld world, Class<?> type) {
        this.world = world;
        this.caller = world.caller();
        this.links = world.schedule().parts(new Part.Place(Part.Job.LINK, type));
        this.abilities = new Standing[links.length];
        this.needed = new Table[links.length];
        this.nexts = new Link.Next[links.length];
        for (int i = 0; i < links.length; i++) {
            int after = i + 1;
            nexts[i] = () -> passTo(after);
            abilities[i] = world.schedule().abilityOf(links[i]);
            needed[i] = links[i].components().isEmpty()
                    ? null
                    : world.table(links[i].components().get(0));
        }
    }

    /** A link may run the same chain again for something else, so the outer run's place is kept on the stack. */
    void run(Object value) {
        Object outerState = state;
        int outerReached = reached;
        state = value;
        try {
            passTo(0);
            answered = reached;
        } finally {
            state = outerState;
            reached = outerReached;
        }
    }

    /** The link that did not pass on in the latest run, or null if all did. */
    @Nullable
    Part answered() {
        return answered < 0 ? null : links[answered];
    }

    private void passTo(int first) {
        Object value = requireNonNull(state, "next.pass() was called after its chain had ended");
        Entity subject = null;
        for (int i = first; i < links.length; i++) {
            Table table = needed[i];
            if (table != null) {
                if (table.isEmpty()) {
                    continue;
                }
                subject = subject == null ? ((Personal) value).subject() : subject;
                if (table.find(subject) == null) {
                    continue;
                }
            }
            if (world.gates().admits(abilities[i], value)) {
                handle(i, value);
                return;
            }
        }
        reached = -1;
    }

    private void handle(int position, Object value) {
        reached = position;
        show(value);
        Author outer = caller.enter(links[position]);
        links[position].link().handle(world, value, nexts[position]);
        show(value);
        caller.leave(outer);
    }

    private void show(Object value) {
        Tracer tracer = caller.tracer();
        if (tracer != null) {
            tracer.passing(value);
        }
    }
}
