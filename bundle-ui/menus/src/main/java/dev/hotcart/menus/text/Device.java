package dev.hotcart.menus.text;

import dev.hotcart.api.View;
import dev.hotcart.api.host.Button;
import dev.hotcart.ui.api.font.Markup;
import java.util.Comparator;
import java.util.List;

/** What the player last pressed a button on. */
public final class Device {
    public boolean pad;

    /** Whether any real button has been pressed, as none ever is in a script. */
    public boolean touched;

    static void watch(View view) {
        List<Button> pressed = view.devices().pressed();
        if (!pressed.isEmpty()) {
            Device device = view.singleton(Device.class);
            device.pad = pressed.get(pressed.size() - 1).isOfPad();
            device.touched = true;
        }
    }

    /** The picture of the first of these buttons that is on this device, else of the first of them. */
    String glyph(View view, List<Button> buttons) {
        return buttons.stream()
                .min(Comparator.comparing(button -> button.isOfPad() != pad))
                .map(button -> Markup.glyph(view.devices(), button))
                .orElse("?");
    }
}
