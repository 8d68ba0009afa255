package dev.hotcart.ui.api;

import java.util.function.Consumer;

/** A row with a switch. */
public final class Toggle extends MenuButton {
    private static final int SWITCH_WIDTH = 17;
    private static final int SWITCH_HEIGHT = 7;
    private static final int KNOB_WIDTH = 8;

    public Toggle(String id, String markup, boolean on, Consumer<Boolean> setter) {
        this(id, new Label(markup), on, setter);
    }

    /** A switch with any element in place of its name. */
    public Toggle(String id, Element name, boolean on, Consumer<Boolean> setter) {
        super(
                id,
                named(name, new Ornament(SWITCH_WIDTH, SWITCH_HEIGHT, (brush, box) -> draw(brush, box, on))),
                () -> setter.accept(!on));
        flat();
    }

    private static void draw(Brush brush, Element box, boolean on) {
        brush.rounded(Palette.INK, box.x, box.y, box.width, box.height);
        brush.fill(on ? Palette.SWITCH_ON : Palette.BUTTON_LIGHT, box.x + 1, box.y + 1, box.width - 2, box.height - 2);
        brush.knob(on ? box.x + box.width - KNOB_WIDTH : box.x, box.y, KNOB_WIDTH, box.height);
    }
}
