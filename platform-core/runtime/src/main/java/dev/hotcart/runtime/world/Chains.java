package dev.hotcart.runtime.world;

import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.state.State;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** A world's chains, each joined up when it first runs. */
final class Chains {
    private final GameWorld world;
    private final IdentityHashMap<Object, Chain> byType = new IdentityHashMap<>(64);
    private @Nullable State state;
    private @Nullable Schedule schedule;

    Chains(GameWorld world) {
        this.world = world;
    }

    /** Hears that the world has jumped. The chains still serve if it has the same tables and links. */
    void follow(State newState, Schedule newSchedule) {
        if (newState != state || newSchedule != schedule) {
            byType.clear();
        }
        state = newState;
        schedule = newSchedule;
        byType.values().forEach(Chain::forgetAnswer);
    }

    void run(Object value) {
        Chain chain = byType.get(value.getClass());
        if (chain == null) {
            chain = new Chain(world, value.getClass());
            byType.put(value.getClass(), chain);
        }
        chain.run(value);
    }

    /** Null if it has not run. */
    @Nullable
    Chain find(Object type) {
        return byType.get(type);
    }
}
