package dev.hotcart.level;

import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Shape;
import dev.hotcart.api.level.Tile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object with its template, its tile and its layer's offset applied. */
record PlacedObject(
        int index,
        int id,
        String name,
        Figure figure,
        boolean visible,
        double opacity,
        double anchorX,
        double anchorY,
        double rotation,
        Box box,
        @Nullable Tile tile,
        List<Shape> collision,
        @Nullable Text text)
        implements MapObject {

    /** The index of an object that is on no layer. */
    static final int LOOSE = -1;

    static PlacedObject point(String type, double x, double y, Properties properties) {
        Figure figure = new Figure(Form.POINT, type, properties, Outline.POINT.moved(Affine.shift(x, y)));
        return new PlacedObject(LOOSE, 0, "", figure, true, 1, x, y, 0, figure.bounds(), null, List.of(), null);
    }

    @Override
    public Form form() {
        return figure.form();
    }

    @Override
    public String type() {
        return figure.type();
    }

    @Override
    public Properties properties() {
        return figure.properties();
    }

    @Override
    public int points() {
        return figure.points();
    }

    @Override
    public double x(int point) {
        return figure.x(point);
    }

    @Override
    public double y(int point) {
        return figure.y(point);
    }

    @Override
    public Box bounds() {
        return figure.bounds();
    }

    @Override
    public String describe() {
        return "object" + (id == 0 ? "" : " " + id) + (name.isEmpty() ? "" : " " + Node.quote(name)) + " at ("
                + Numerals.plain(anchorX) + ", " + Numerals.plain(anchorY) + ")";
    }

    @Override
    public String toString() {
        return describe();
    }
}
