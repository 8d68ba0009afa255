package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Input;
import dev.hotcart.api.Names;
import dev.hotcart.api.Personal;
import java.util.ArrayList;
import java.util.List;

/**
 * The input chain: what an actor with {@link Controls} is holding in this tick. A player's starts with their seat's
 * actions and axes, and any other actor's with none. Links add to them, as a brain does, or take from them, as a stun does.
 */
public final class Intent implements Personal {
    public Entity entity = Entity.NONE;

    private final List<String> actions = new ArrayList<>();
    private final Tilts tilts = new Tilts();

    /** Starts again for an entity, with nothing held. */
    public Intent of(Entity actor) {
        entity = actor;
        releaseAll();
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

    /** Adds all that the person in a seat holds. */
    public void holdAll(Input input) {
        List<String> held = input.actions();
        for (int i = 0; i < held.size(); i++) {
            hold(held.get(i));
        }
        List<String> axes = input.axes();
        for (int i = 0; i < axes.size(); i++) {
            tilt(axes.get(i), input.axis(axes.get(i)));
        }
    }

    /** Lets go of an action. Letting go of a direction also ends a tilt that way. */
    public void release(String action) {
        String key = Names.action(action);
        actions.remove(key);
        straighten(key, Actions.MOVE_X, Actions.LEFT, Actions.RIGHT);
        straighten(key, Actions.MOVE_Y, Actions.UP, Actions.DOWN);
    }

    private void straighten(String released, String axis, String negative, String positive) {
        if (released.equals(tilts.get(axis) < 0 ? negative : positive)) {
            tilts.set(axis, 0);
        }
    }

    /** Lets go of every action, and puts every axis at rest. */
    public void releaseAll() {
        actions.clear();
        tilts.rest();
    }

    public double axis(String axis) {
        return tilts.get(Names.action(axis));
    }

    /** Sets an axis. That presses no action: to walk slowly, hold the direction too. */
    public void tilt(String axis, double value) {
        tilts.set(Names.action(axis), value);
    }

    Tilts tilts() {
        return tilts;
    }

    List<String> actions() {
        return actions;
    }

    @Override
    public Entity subject() {
        return entity;
    }
}
