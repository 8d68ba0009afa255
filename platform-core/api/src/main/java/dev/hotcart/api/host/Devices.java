package dev.hotcart.api.host;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** The keyboard, mouse and pads, for menus and consoles. Gameplay uses actions instead. Headless, all is at rest. */
@ProviderType
public interface Devices {
    boolean held(Button button);

    /** The buttons that went down since the view last ran, in order. A tap between two ticks is not lost. */
    List<Button> pressed();

    /** The character that the player's keyboard layout has on a key, or an empty string if it has none or is not known. */
    default String label(Button key) {
        return "";
    }

    /** The text typed since the view last ran. It came before any key in {@link #pressed} that edits or ends a line. */
    String typed();

    /** An axis of the pad on which it is pushed furthest, or the mouse's place in the level. */
    double axis(Axis axis);

    /** The mouse's position in the game's picture. It may be outside. */
    int mouseX();

    int mouseY();

    /** How far the wheel has turned since the view last ran; positive is away from the player. */
    double wheel();

    /** The window's size and the mouse in it, for tools. */
    WindowArea window();
}
