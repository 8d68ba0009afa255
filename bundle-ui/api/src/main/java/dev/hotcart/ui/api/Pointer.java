package dev.hotcart.ui.api;

import dev.hotcart.api.View;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Devices;

/** The mouse as a menu sees it. One that lies still leaves the focus to the keys. */
final class Pointer {
    int x = -1;
    int y = -1;
    boolean moved;
    boolean clicked;

    /** The slider that has been taken hold of, or an empty string. */
    String dragged = "";

    void advance(View view, boolean inWindow) {
        Devices devices = view.devices();
        boolean ours = !view.isCapturedByAnother();
        int mouseX = inWindow ? devices.window().mouseX() : devices.mouseX();
        int mouseY = inWindow ? devices.window().mouseY() : devices.mouseY();
        moved = ours && (x != mouseX || y != mouseY);
        clicked = ours && devices.pressed().contains(Button.MOUSE_LEFT);
        x = mouseX;
        y = mouseY;
        if (!devices.held(Button.MOUSE_LEFT)) {
            dragged = "";
        }
    }

    boolean isOver(MenuButton button) {
        return button.contains(x, y) && (button.list == null || button.list.contains(x, y));
    }
}
