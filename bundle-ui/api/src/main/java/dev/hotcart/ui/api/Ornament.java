package dev.hotcart.ui.api;

import java.util.function.BiConsumer;

/** A part of a control that the toolkit paints itself, such as a slider's track. */
final class Ornament extends Element {
    private final int naturalWidth;
    private final int naturalHeight;
    private final BiConsumer<Brush, Element> painter;

    Ornament(int width, int height, BiConsumer<Brush, Element> painter) {
        this.naturalWidth = width;
        this.naturalHeight = height;
        this.painter = painter;
    }

    @Override
    void fit(Screen screen) {
        width = naturalWidth;
        height = naturalHeight;
    }

    @Override
    void draw(Brush brush) {
        painter.accept(brush, this);
    }
}
