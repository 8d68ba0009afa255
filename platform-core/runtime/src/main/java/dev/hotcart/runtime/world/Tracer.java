package dev.hotcart.runtime.world;

import dev.hotcart.api.Entity;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.Part;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Follows whose code runs, and why, while a copy of the world replays. Play has none. */
public final class Tracer {
    private final Listener listener;
    private final boolean deep;
    private final Deque<Cause> running = new ArrayDeque<>();

    /** Who emitted each event that waits. */
    private final Deque<Cause> senders = new ArrayDeque<>();

    private Cause core = Cause.ofCore("tick");
    private Cause last = core;
    private @Nullable Cause sender;
    private boolean listening;

    /** Hears of a replay. It may read the world, through bundles' code too. */
    public interface Listener {
        /** Whatever has changed since this was last called, this has done. */
        void ran(Cause cause);

        default void entering(Cause cause) {}

        /** An event, or the state of a chain, leaves some code for other code. */
        default void handed(Cause cause, Object message) {}

        default void emitted(Object event) {}

        default void delayed(Cause cause, Entity holder) {}

        default void spawned(Cause cause) {}

        /** The entity, or a component of its, will go when the running system ends. */
        default void removing(Cause cause, Entity entity, @Nullable Class<?> component) {}

        default void travelling(Cause cause) {}
    }

    /** @param deep false to hear only when each system or handler has ended, and not who it was, which is much quicker */
    public Tracer(Listener listener, boolean deep) {
        this.listener = listener;
        this.deep = deep;
    }

    /** Begins a step, in which what no part does is the core's doing. */
    public void begin(Cause step) {
        core = step;
        last = step;
        running.clear();
        senders.clear();
    }

    /** Ends a step. */
    public void end() {
        tell(core);
    }

    /** The code that is running, or that was when something was thrown. */
    public Cause current() {
        return running.isEmpty() ? core : running.getLast();
    }

    private boolean isFollowing() {
        return deep && !listening;
    }

    private void tell(Cause cause) {
        if (!listening) {
            listening = true;
            try {
                listener.ran(cause);
            } finally {
                listening = false;
            }
        }
    }

    void enter(Author author, Object via) {
        if (isFollowing()) {
            tell(current());
            Cause cause = new Cause(author, via, parentOf(via));
            running.add(cause);
            listener.entering(cause);
        }
    }

    /** A link is run by whoever ran its chain, and not by the link before it. */
    private @Nullable Cause parentOf(Object via) {
        Cause outer = running.peekLast();
        if (outer == null) {
            return via instanceof Part.Place place && place.job() == Part.Job.HANDLER ? sender : null;
        }
        return via instanceof Part.Place && via.equals(outer.via()) ? outer.parent() : outer;
    }

    void leave() {
        if (isFollowing()) {
            last = running.removeLast();
            tell(last);
        }
    }

    /** The structural changes that the latest part asked for have been made. */
    void flushed() {
        tell(last);
    }

    void passing(Object chainState) {
        if (isFollowing()) {
            listener.handed(current(), chainState);
        }
    }

    void emitted(Object event) {
        listener.emitted(event);
        if (isFollowing()) {
            senders.add(current());
            listener.handed(current(), event);
        }
    }

    /** The event that was just emitted has waited on an entity. */
    void fellDue(Entity holder) {
        if (isFollowing()) {
            senders.removeLast();
            senders.add(new Cause(null, new Cause.Delayed(holder), null));
        }
    }

    void delivering() {
        sender = senders.poll();
    }

    void delayed(Entity holder) {
        listener.delayed(current(), holder);
    }

    void spawned() {
        listener.spawned(current());
    }

    void removing(Entity entity, @Nullable Class<?> component) {
        listener.removing(current(), entity, component);
    }

    void travelling() {
        listener.travelling(current());
    }
}
