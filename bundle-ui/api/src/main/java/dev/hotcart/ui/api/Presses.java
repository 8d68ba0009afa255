package dev.hotcart.ui.api;

import dev.hotcart.api.View;
import dev.hotcart.basics.api.actor.Actions;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;

/** How long each of a menu's actions has been down, so that a held direction repeats. */
final class Presses {
    private static final List<String> ACTIONS = List.of(
            Actions.LEFT, Actions.RIGHT, Actions.UP, Actions.DOWN, Actions.CONFIRM, Actions.BACK, Actions.PAUSE);

    /** In steps. */
    private static final int REPEAT_DELAY = 20;

    private static final int REPEAT_INTERVAL = 5;

    /** Negative for an action that was already down when the screen opened, and so does not count. */
    private final int[] steps = new int[ACTIONS.size()];

    void advance(View view, BiPredicate<View, String> held) {
        for (int i = 0; i < steps.length; i++) {
            if (!held.test(view, ACTIONS.get(i))) {
                steps[i] = 0;
            } else if (steps[i] >= 0) {
                steps[i]++;
            }
        }
    }

    /** Ignores what is down now until it is pressed again. */
    void spend() {
        Arrays.setAll(steps, i -> steps[i] == 0 ? 0 : -1);
    }

    boolean pressed(String action) {
        return steps[ACTIONS.indexOf(action)] == 1;
    }

    boolean repeated(String action) {
        int held = steps[ACTIONS.indexOf(action)];
        return held == 1 || (held > REPEAT_DELAY && held % REPEAT_INTERVAL == 0);
    }
}
