package dev.hotcart.inspector;

import dev.hotcart.api.View;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Devices;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Screen;

/** A value that is being typed in the footer, for a field or a tunable. */
final class Edit {
    private final Line line = new Line();

    /** What {@code set} will be given, or an empty string while nothing is being typed. */
    private String path = "";

    private String title = "";

    /** Until a key has been pressed, typing replaces the old value. */
    private boolean untouched;

    void open(String of, String shownAs, String value) {
        path = of;
        title = shownAs;
        untouched = true;
        line.set(value);
    }

    boolean isOpen() {
        return !path.isEmpty();
    }

    void close() {
        path = "";
    }

    void step(View view) {
        Devices devices = view.devices();
        int caret = line.caret;
        if (untouched && !devices.typed().isEmpty()) {
            line.set("");
            untouched = false;
        }
        line.step(devices);
        untouched &= line.caret == caret;
        if (Keys.enter(devices)) {
            view.request("set", path, line.text.strip());
            close();
        } else if (Keys.pressed(devices, Button.ESCAPE, Button.MOUSE_LEFT)
                || devices.pressed().contains(Button.PAD_B)) {
            close();
        }
    }

    Element show(Screen screen, int width) {
        return line.show(screen, title + " =", width);
    }
}
