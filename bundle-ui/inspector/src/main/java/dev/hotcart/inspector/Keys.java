package dev.hotcart.inspector;

import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Devices;
import dev.hotcart.basics.api.actor.Actions;

/** The inspector's buttons. They are fixed, so that no binding of the game's can make it unusable. */
final class Keys {
    private Keys() {}

    /** Whether one of a menu's actions is down. The console leaves it only the way out, and a search takes the keys that type. */
    static boolean isDown(Devices devices, String action, Page page) {
        if (action.equals(Actions.BACK)) {
            return pressed(devices, Button.ESCAPE, Button.PAD_B);
        }
        boolean typing = page.isSearched();
        return page != Page.CONSOLE
                && switch (action) {
                    case Actions.LEFT -> (!typing && devices.held(Button.LEFT)) || devices.held(Button.PAD_LEFT);
                    case Actions.RIGHT -> (!typing && devices.held(Button.RIGHT)) || devices.held(Button.PAD_RIGHT);
                    case Actions.UP -> devices.held(Button.UP) || devices.held(Button.PAD_UP);
                    case Actions.DOWN -> devices.held(Button.DOWN) || devices.held(Button.PAD_DOWN);
                    case Actions.CONFIRM ->
                        enter(devices) || pressed(devices, typing ? Button.PAD_A : Button.SPACE, Button.PAD_A);
                    default -> false;
                };
    }

    /** By how many pages to turn. */
    static int turn(Devices devices) {
        if (devices.pressed().contains(Button.TAB)) {
            return devices.held(Button.LEFT_SHIFT) || devices.held(Button.RIGHT_SHIFT) ? -1 : 1;
        }
        if (devices.pressed().contains(Button.PAD_LEFT_BUMPER)) {
            return -1;
        }
        return devices.pressed().contains(Button.PAD_RIGHT_BUMPER) ? 1 : 0;
    }

    static boolean enter(Devices devices) {
        return pressed(devices, Button.ENTER, Button.NUMPAD_ENTER);
    }

    static boolean pressed(Devices devices, Button either, Button or) {
        return devices.pressed().contains(either) || devices.pressed().contains(or);
    }
}
