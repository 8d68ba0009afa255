package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Names;
import dev.hotcart.api.Personal;
import java.util.ArrayList;
import java.util.List;

/**
 * The input chain: what an actor with {@link Controls} is holding in this tick. A player's starts with the real
 * actions and any other actor's with none. Links add to them, as a brain does, or take from them, as a stun does.
 */
public final class Intent implements Personal {
    public Entity entity = Entity.NONE;

    private final List<String> actions = new ArrayList<>();

    /** Starts again for an entity, with nothing held. */
    public Intent of(Entity actor) {
        entity = actor;
        actions.clear();
        return this;
    }

    public boolean holds(String action) {
        return actions.contains(Names.action(action));
    }

    public void hold(String action) {
        if (!holds(action)) {
            actions.add(Names.action(action));
        }
    }

    public void release(String action) {
        actions.remove(Names.action(action));
    }

    public void releaseAll() {
        actions.clear();
    }

    List<String> actions() {
        return actions;
    }

    @Override
    public Entity subject() {
        return entity;
    }
}
