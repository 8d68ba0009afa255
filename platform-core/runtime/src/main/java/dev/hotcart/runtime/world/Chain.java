package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Personal;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.schedule.Abilities.Standing;
import dev.hotcart.runtime.state.Entities;
import dev.hotcart.runtime.state.Table;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The links of one chain, joined up for one schedule and one state, so that running it allocates nothing. */
final class Chain {
    private final GameWorld world;
    private final Caller caller;
    private final Part.Place place;
    private final Part[] links;

    /** What is needed of each link, without a look at the link itself. */
    private final Author[] authors;

    private final Link<Object>[] bodies;
    private final @Nullable Standing[] abilities;

    /** For each link, the table in which the subject must have a value. */
    private final @Nullable Table[] needed;

    /** The last link that needs a component, or -1. */
    private final int lastNeeding;

    private final Entities entities;
    private final Misses misses;

    /** What each link is given to pass on with. */
    private final Link.Next[] nexts;

    private @Nullable Object state;
    private int reached = -1;
    private int answered = -1;

    @SuppressWarnings("unchecked")
    Chain(GameWorld world, Class<?> type) {
        this.world = world;
        this.caller = world.caller();
        this.place = new Part.Place(Part.Job.LINK, type);
        this.links = world.schedule().parts(place);
        this.authors = Stream.of(links).map(Part::author).toArray(Author[]::new);
        this.bodies = (Link<Object>[]) Stream.of(links).map(Part::link).toArray(Link<?>[]::new);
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
        this.lastNeeding = IntStream.range(0, links.length)
                .filter(i -> needed[i] != null)
                .max()
                .orElse(-1);
        this.entities = world.state().entities();
        this.misses = new Misses(entities);
    }

    /** A link may run the same chain again for something else, so the outer run's place is kept on the stack. */
    void run(Object value) {
        int first = nextFor(value, 0);
        if (first == links.length) {
            answered = -1;
            return;
        }
        Object outerState = state;
        int outerReached = reached;
        state = value;
        try {
            handle(first, value);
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

    void forgetAnswer() {
        answered = -1;
    }

    private void passTo(int first) {
        Object value = requireNonNull(state, "next.pass() was called after its chain had ended");
        int position = nextFor(value, first);
        if (position < links.length) {
            handle(position, value);
        } else {
            reached = -1;
        }
    }

    /** The first link from a position on that runs for a value, or the chain's length. */
    private int nextFor(Object value, int first) {
        Entity subject = first <= lastNeeding ? ((Personal) value).subject() : Entity.NONE;
        boolean exists = entities.exists(subject);
        for (int i = first; ; i++) {
            i = exists ? misses.skip(subject, i) : i;
            if (i >= links.length) {
                return links.length;
            }
            Table table = needed[i];
            if (table == null || (exists && table.value(subject.index()) != null)) {
                if (world.gates().admits(abilities[i], value)) {
                    return i;
                }
            } else if (exists) {
                misses.note(subject, i);
            }
        }
    }

    private void handle(int position, Object value) {
        reached = position;
        show(value);
        Author outer = caller.enter(authors[position], place, 1);
        bodies[position].handle(world, value, nexts[position]);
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
