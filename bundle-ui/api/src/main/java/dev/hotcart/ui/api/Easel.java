package dev.hotcart.ui.api;

import dev.hotcart.api.host.Pen;
import java.util.function.Consumer;

/** Where a {@link Widget} paints: its box in the picture, and pens that fade and scroll with its screen. */
public final class Easel {
    private final Brush brush;
    private final Element box;

    Easel(Brush brush, Element box) {
        this.brush = brush;
        this.box = box;
    }

    public Screen screen() {
        return brush.screen;
    }

    public int left() {
        return box.x;
    }

    public int top() {
        return box.y;
    }

    public int width() {
        return box.width;
    }

    public int height() {
        return box.height;
    }

    /** The id of the button that has the focus. */
    public String focus() {
        return brush.focus;
    }

    /** Paints in a smaller box, outside which nothing shows. */
    public void inside(Skin.Insets padding, Consumer<Easel> painter) {
        Element inner = Arrange.row();
        inner.placeInside(brush.screen, box, padding);
        brush.clipped(inner, 0, () -> painter.accept(new Easel(brush, inner)));
    }

    /** The pen with a tint. White leaves sprites as they are. */
    public Pen pen(int argb) {
        return brush.pen().tint(brush.fade(argb));
    }

    /** The pen with one of the theme's colours. */
    public Pen pen(Palette role) {
        return pen(brush.screen.colour(role));
    }
}
