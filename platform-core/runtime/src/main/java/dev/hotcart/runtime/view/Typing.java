package dev.hotcart.runtime.view;

import dev.hotcart.api.host.Button;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.Set;

/**
 * Typed text, in its place among the keys that edit it. A step sees its text before its presses, so text that follows such a
 * key waits for a later step, and so does the next such key.
 */
final class Typing {
    private static final Set<Button> EDITING = EnumSet.of(
            Button.ENTER,
            Button.NUMPAD_ENTER,
            Button.TAB,
            Button.ESCAPE,
            Button.BACKSPACE,
            Button.DELETE,
            Button.HOME,
            Button.END,
            Button.LEFT,
            Button.RIGHT,
            Button.UP,
            Button.DOWN);

    /** For each editing press that waits, the text between the one before and it. */
    private final Deque<String> beforePresses = new ArrayDeque<>();

    private final StringBuilder latest = new StringBuilder();
    private String taken = "";
    private boolean edited;

    void type(int codePoint) {
        latest.appendCodePoint(codePoint);
    }

    void note(Button button, boolean down) {
        if (down && EDITING.contains(button)) {
            beforePresses.add(takeLatest());
        }
    }

    /** Lets the next change of a button into this step, unless text has to come first. */
    boolean admit(Button button, boolean down) {
        if (!down || !EDITING.contains(button)) {
            return true;
        }
        if (edited && !beforePresses.element().isEmpty()) {
            return false;
        }
        String before = beforePresses.remove();
        taken = edited ? taken : before;
        edited = true;
        return true;
    }

    /** Ends a step, and returns its text. */
    String take() {
        String text = edited ? taken : beforePresses.isEmpty() ? takeLatest() : "";
        edited = false;
        return text;
    }

    private String takeLatest() {
        String text = latest.isEmpty() ? "" : latest.toString();
        latest.setLength(0);
        return text;
    }
}
