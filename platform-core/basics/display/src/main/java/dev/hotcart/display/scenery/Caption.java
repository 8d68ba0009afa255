package dev.hotcart.display.scenery;

import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.display.hud.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A text object, set in lines of the built-in font. That font has one size and stays upright. */
record Caption(List<Line> lines, int colour) {
    record Line(String words, Box box) {}

    static @Nullable Caption of(MapObject object) {
        MapObject.Text text = object.text();
        if (text == null) {
            return null;
        }
        Box box = object.box();
        boolean wraps = text.wraps() && box.width() > 0;
        List<String> wrapped = Words.wrap(text.content(), wraps ? box.width() : Double.POSITIVE_INFINITY);
        double top = box.top() + (box.height() - wrapped.size() * Pen.LINE_HEIGHT) * text.alignY();
        List<Line> lines = new ArrayList<>();
        for (String words : wrapped) {
            int width = Words.width(words);
            double left = box.left() + (box.width() - width) * text.alignX();
            lines.add(new Line(words, new Box(Math.floor(left), Math.floor(top), width, Pen.LINE_HEIGHT)));
            top += Pen.LINE_HEIGHT;
        }
        return new Caption(lines, text.colour());
    }

    /** Tiled fades text with its layer, but does not tint it. */
    void paint(Canvas canvas, Plane plane, double opacity) {
        double dx = plane.shiftX(canvas, 0);
        double dy = plane.shiftY(canvas, 0);
        Pen pen = plane.pen(
                canvas, Tints.fade(Tints.multiply(colour, plane.layer().tint() | 0xFFFFFF), opacity));
        for (int i = 0; i < lines.size(); i++) {
            Box box = lines.get(i).box();
            if (Plane.isInSight(canvas, box, dx, dy)) {
                pen.text(lines.get(i).words(), box.left() + dx, box.top() + dy);
            }
        }
    }
}
