package dev.hotcart.desktop;

import dev.hotcart.api.host.Axis;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.WindowArea;
import java.util.Map;
import java.util.Optional;

/** Hears of changes in the input devices, between frames, on the thread that opened the window. */
public interface Inputs {
    /**
     * A button went down or up. The two alternate, so a held key does not repeat. Buttons are released when the window
     * loses the focus or their pad is unplugged.
     */
    void button(Button button, boolean down);

    /** A pad's axis moved: from -1 to 1 with y down, or from 0 to 1 for a trigger. It is exactly 0 at rest. */
    void axis(Axis axis, double value);

    /** A character was typed. Unlike buttons, characters follow the keyboard's layout and repeat. */
    void typed(int codePoint);

    /** What the keyboard's layout has on the keys that type. It is told again now and then. */
    default void labels(Map<Button, String> labels) {}

    /** The mouse is over another pixel of the picture, or outside it. */
    void mouse(int x, int y);

    /** The wheel turned; positive is away from the player. */
    void wheel(double turns);

    /** The window has another size, or the mouse another place in it. */
    default void window(WindowArea area) {}

    /**
     * Whoever hears of one pad alone, if anybody does. Pads are numbered from 1 as they are connected, and a newcomer takes the
     * lowest free number.
     */
    default Optional<Inputs> pad(int number) {
        return Optional.empty();
    }
}
