package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.state.Table;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The events of one tick: those that wait for their handlers, and those that the view will hear of. */
final class Events {
    /** More than this from one system means that handlers are emitting each other's events without end. */
    private static final int MOST_IN_A_ROW = 1_000_000;

    private final ArrayDeque<Object> queued = new ArrayDeque<>();
    private final List<Object> watched = new ArrayList<>();
    private int inARow;

    void emit(Object event) {
        if (++inARow > MOST_IN_A_ROW) {
            throw new IllegalStateException(event.getClass().getSimpleName() + " events are being emitted without end");
        }
        queued.add(event);
    }

    /** Puts an event on an entity of its own, where it waits in the world. */
    void delay(GameWorld world, Object event, int delayTicks) {
        if (delayTicks < 1) {
            throw new IllegalArgumentException("a delay is at least 1 tick, not " + delayTicks);
        }
        if (!world.schedule().events().contains(event.getClass())) {
            String name = event.getClass().getSimpleName();
            throw new IllegalArgumentException(
                    name + " cannot be delayed; declare it with registry.event(" + name + ".class)");
        }
        Entity holder = world.spawn();
        world.add(holder, event);
        world.add(holder, new Due(world.clock().tick + delayTicks, world.clock().delayed++));
        Tracer tracer = world.caller().tracer();
        if (tracer != null) {
            tracer.delayed(holder);
        }
    }

    /** Ends a system: carries out its structural changes, then delivers its events and any that those cause. */
    void settle(GameWorld world) {
        Tracer tracer = world.caller().tracer();
        flush(world, tracer);
        for (Object event = queued.poll(); event != null; event = queued.poll()) {
            if (tracer != null) {
                tracer.delivering();
            }
            for (Part handler : world.schedule().handlers(event.getClass())) {
                if (!world.gates().admits(world.schedule().abilityOf(handler), event)) {
                    continue;
                }
                Author outer = world.caller().enter(handler);
                handler.handler().accept(world, event);
                if (event instanceof LevelStarted) {
                    world.verifyAfter(handler, true);
                }
                world.caller().leave(outer);
                flush(world, tracer);
            }
            if (world.schedule().watchers(event.getClass()).length > 0) {
                watched.add(event);
            }
        }
        inARow = 0;
    }

    private static void flush(GameWorld world, @Nullable Tracer tracer) {
        world.state().flush();
        if (tracer != null) {
            tracer.flushed();
        }
    }

    /** Delivers the delayed events whose tick has come. Those of a bundle that is off go on waiting. */
    void deliverDue(GameWorld world) {
        Table dues = world.table(Due.class);
        SortedMap<Long, Entity> ready = null;
        for (int i = 0; i < dues.size(); i++) {
            Due due = (Due) dues.at(i);
            if (due.tick() <= world.tick() && eventOn(world, dues.entity(i)) != null) {
                ready = ready == null ? new TreeMap<>() : ready;
                ready.put(due.order(), dues.entity(i));
            }
        }
        if (ready != null) {
            for (Entity holder : ready.values()) {
                world.emit(requireNonNull(eventOn(world, holder)));
                Tracer tracer = world.caller().tracer();
                if (tracer != null) {
                    tracer.fellDue(holder);
                }
                world.despawn(holder);
            }
            settle(world);
        }
    }

    private static @Nullable Object eventOn(GameWorld world, Entity holder) {
        List<Class<?>> types = world.schedule().events();
        for (int i = 0; i < types.size(); i++) {
            Object event = world.find(holder, types.get(i));
            if (event != null) {
                return event;
            }
        }
        return null;
    }

    List<Object> watched() {
        return watched;
    }

    void clear() {
        queued.clear();
        watched.clear();
        inARow = 0;
    }
}
