package dev.hotcart.ui.api;

import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;

/** A row that sets a number from 0 to 1: in tenths by left and right, or by dragging. */
public final class Slider extends MenuButton {
    private static final int TRACK_WIDTH = 72;
    private static final int KNOB_WIDTH = 6;
    private static final int KNOB_HEIGHT = 9;
    private static final double NOTCHES = 10;

    private final Element track;
    private final DoubleConsumer setter;

    public Slider(String id, String markup, double value, DoubleConsumer setter) {
        this(id, track -> named(markup, track), value, setter);
    }

    /** A slider that is laid out by a function, which is given the track to size and place among other elements. */
    public Slider(String id, UnaryOperator<Element> layout, double value, DoubleConsumer setter) {
        this(id, layout, new Ornament(TRACK_WIDTH, KNOB_HEIGHT, (brush, box) -> draw(brush, box, value)), setter);
        onAdjust(step -> drag(Math.round(clamp(value) * NOTCHES + step) / NOTCHES));
        flat();
    }

    private Slider(String id, UnaryOperator<Element> layout, Element track, DoubleConsumer setter) {
        super(id, layout.apply(track), () -> {});
        this.track = track;
        this.setter = setter;
    }

    private static double clamp(double value) {
        return Math.max(0, Math.min(1, value));
    }

    @Override
    Element track() {
        return track;
    }

    @Override
    void drag(double fraction) {
        setter.accept(clamp(fraction));
    }

    private static void draw(Brush brush, Element box, double value) {
        int knob = (int) Math.round(clamp(value) * (box.width - KNOB_WIDTH));
        brush.rounded(Palette.INK, box.x, box.y + 2, box.width, 5);
        brush.fill(Palette.BUTTON_LIGHT, box.x + 1, box.y + 3, box.width - 2, 3);
        brush.fill(Palette.TRIM, box.x + 1, box.y + 3, knob, 3);
        brush.fill(Palette.ACCENT, box.x + 1, box.y + 3, knob, 2);
        brush.knob(box.x + knob, box.y, KNOB_WIDTH, KNOB_HEIGHT);
    }
}
