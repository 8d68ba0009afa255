package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Names;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An actor's input after the {@link Intent} chain, with a buffer for every action.
 *
 * <p>The buffer holds each action's latest press until it is {@linkplain #spend spent}, so one press never acts twice
 * and an old press never hides a newer one. Presses do not age while the entity is frozen.
 *
 * <pre>{@code
 * if (controls.buffered(Actions.ATTACK, 4) && ready) {
 *     controls.spend(Actions.ATTACK);
 * }
 * }</pre>
 */
public final class Controls {
    /** The longest buffer, in ticks. */
    public static final int LONGEST_BUFFER = 600;

    private final List<Press> presses = new ArrayList<>();
    private final Tilts tilts = new Tilts();

    /** -1 for left, 1 for right, 0 for neither or both. */
    public int x() {
        return (held(Actions.RIGHT) ? 1 : 0) - (held(Actions.LEFT) ? 1 : 0);
    }

    /** -1 for up, 1 for down, 0 for neither or both. */
    public int y() {
        return (held(Actions.DOWN) ? 1 : 0) - (held(Actions.UP) ? 1 : 0);
    }

    /** How hard the actor steers across, from -1 to 1: a stick's tilt, or all the way for a button. */
    public double tiltX() {
        return tilt(x(), Actions.MOVE_X, Actions.LEFT);
    }

    /** The same from up to down. */
    public double tiltY() {
        return tilt(y(), Actions.MOVE_Y, Actions.UP);
    }

    /** The directions decide the way, since a link may have changed them. */
    private double tilt(int way, String axis, String either) {
        double value = axis(axis);
        if (way == 0) {
            return held(either) ? 0 : value;
        }
        return value == 0 ? way : way * Math.abs(value);
    }

    /** The value of an axis, which is 0 at rest. */
    public double axis(String axis) {
        return tilts.get(Names.action(axis));
    }

    public boolean held(String action) {
        Press press = find(action);
        return press != null && press.held;
    }

    /** Whether the action was pressed in this tick, and not yet spent. */
    public boolean pressed(String action) {
        return buffered(action, 0);
    }

    /** Whether the action was pressed in this tick or up to that many before, and not yet spent. */
    public boolean buffered(String action, int ticks) {
        Press press = find(action);
        return press != null && !press.spent && press.age <= Math.min(ticks, LONGEST_BUFFER);
    }

    /** Uses up the action's latest press. It stays held. */
    public void spend(String action) {
        Press press = find(action);
        if (press != null) {
            press.spent = true;
        }
    }

    /** Makes a press that is still buffered count as made in this tick, for a reader whose own buffer is shorter. */
    public void renew(String action, int ticks) {
        Press press = find(action);
        if (press != null && buffered(action, ticks)) {
            press.age = 0;
        }
    }

    /** Counts the action as held since long ago, so that it must be let go before it is a press. */
    public void holdOver(String action) {
        Press press = notice(Names.action(action), false);
        press.spent = true;
    }

    /** Takes in one tick's intent. Basics calls it in the input phase. */
    public void advance(Intent intent, boolean frozen) {
        for (int i = 0; i < presses.size(); i++) {
            Press press = presses.get(i);
            press.held &= intent.holds(press.action);
            if (press.fresh) {
                press.fresh = frozen;
            } else if (!frozen && press.age <= LONGEST_BUFFER) {
                press.age++;
            }
        }
        tilts.copy(intent.tilts());
        List<String> actions = intent.actions();
        for (int i = 0; i < actions.size(); i++) {
            notice(actions.get(i), frozen);
        }
    }

    private Press notice(String action, boolean frozen) {
        Press press = find(action);
        if (press == null) {
            press = new Press();
            press.action = action;
            presses.add(press);
        }
        if (!press.held) {
            press.held = true;
            press.age = 0;
            press.spent = false;
            press.fresh = frozen;
        }
        return press;
    }

    private @Nullable Press find(String name) {
        String action = Names.action(name);
        for (int i = 0; i < presses.size(); i++) {
            if (presses.get(i).action.equals(action)) {
                return presses.get(i);
            }
        }
        return null;
    }

    private static final class Press {
        String action = "";
        boolean held;
        boolean spent;
        int age;

        /** Made while frozen, so that the first tick after the thaw sees it at age 0. */
        boolean fresh;
    }
}
