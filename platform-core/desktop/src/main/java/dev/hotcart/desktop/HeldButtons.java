package dev.hotcart.desktop;

import dev.hotcart.api.host.Button;
import java.util.EnumSet;
import java.util.Set;

/** The buttons that are down. Only changes are passed on, so presses and releases alternate. */
final class HeldButtons {
    private final Set<Button> down = EnumSet.noneOf(Button.class);
    private final Inputs inputs;

    HeldButtons(Inputs inputs) {
        this.inputs = inputs;
    }

    boolean isDown(Button button) {
        return down.contains(button);
    }

    void set(Button button, boolean pressed) {
        if (pressed ? down.add(button) : down.remove(button)) {
            inputs.button(button, pressed);
        }
    }

    void releaseAll() {
        for (Button button : Button.values()) {
            set(button, false);
        }
    }
}
