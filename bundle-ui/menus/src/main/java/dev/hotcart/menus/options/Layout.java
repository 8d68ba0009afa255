package dev.hotcart.menus.options;

import dev.hotcart.api.View;
import dev.hotcart.api.host.Button;
import dev.hotcart.basics.api.actor.Actions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Which buttons make which actions, and where two actions get in each other's way. */
record Layout(Map<String, List<Button>> buttons) {
    private static final List<String> STANDARD = List.of(
            Actions.LEFT,
            Actions.RIGHT,
            Actions.UP,
            Actions.DOWN,
            Actions.JUMP,
            Actions.ATTACK,
            Actions.SUB,
            Actions.CYCLE,
            Actions.INTERACT,
            Actions.ITEM,
            Actions.NEXT_ITEM);
    private static final List<String> OF_MENUS = List.of(Actions.PAUSE, Actions.CONFIRM, Actions.BACK);
    private static final List<String> EVERYWHERE =
            List.of(Actions.LEFT, Actions.RIGHT, Actions.UP, Actions.DOWN, Actions.PAUSE);

    /** A seat's layout. Where nobody can join, the action for that is left out. */
    static Layout of(View view, int seat) {
        Map<String, List<Button>> buttons = new TreeMap<>(view.bindings(seat));
        if (!view.world().seating().isOpen()) {
            buttons.remove(Actions.JOIN);
        }
        return new Layout(buttons);
    }

    /** The standard actions of play, then those of add-ons, then those of menus. */
    List<String> actions() {
        Stream<String> added = buttons.keySet().stream().filter(action -> !OF_MENUS.contains(action));
        return Stream.of(STANDARD.stream(), added, OF_MENUS.stream())
                .flatMap(actions -> actions)
                .filter(buttons::containsKey)
                .distinct()
                .toList();
    }

    List<Button> of(String action) {
        return buttons.getOrDefault(action, List.of());
    }

    /** The other actions that this button makes in the same place. Jumping and confirming never meet. */
    List<String> rivals(String action, Button button) {
        return actions().stream()
                .filter(other -> !other.equals(action) && of(other).contains(button) && meet(action, other))
                .toList();
    }

    private static boolean meet(String first, String second) {
        return EVERYWHERE.contains(first)
                || EVERYWHERE.contains(second)
                || OF_MENUS.contains(first) == OF_MENUS.contains(second);
    }

    /** An action's buttons once this one has replaced the others of its device. */
    List<Button> with(String action, Button button) {
        Stream<Button> kept = of(action).stream().filter(old -> old.isOfPad() != button.isOfPad());
        return Stream.concat(Stream.of(button), kept).toList();
    }
}
