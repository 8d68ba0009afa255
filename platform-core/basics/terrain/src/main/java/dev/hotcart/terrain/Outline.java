package dev.hotcart.terrain;

import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Shape;
import java.util.Arrays;
import java.util.List;

/** A closed shape of terrain. Its corners may run either way round, and it may be concave. */
final class Outline {
    final Box bounds;

    /** See {@link Solidity#planes}. */
    final int planes;

    /** The angle that its surface is said to have, or {@link StatedAngle#NONE}. */
    final int angle;

    private final double[] xs;
    private final double[] ys;

    private Outline(double[] xs, double[] ys, Box bounds, Properties properties, StatedAngle stated) {
        this.xs = xs;
        this.ys = ys;
        this.bounds = bounds;
        this.planes = Solidity.of(properties).planes();
        this.angle = stated.from(properties);
    }

    static boolean enclosesArea(Shape shape) {
        return shape.form() != Shape.Form.POLYLINE
                && shape.points() >= 3
                && shape.bounds().width() > 0
                && shape.bounds().height() > 0;
    }

    /** The shapes that enclose some area, each with its own properties over those that it inherits. */
    static List<Outline> ofAll(List<? extends Shape> shapes, Properties inherited, StatedAngle stated) {
        return shapes.stream()
                .filter(Outline::enclosesArea)
                .map(shape -> of(shape, shape.properties().over(inherited), stated))
                .toList();
    }

    static Outline of(Box box, Properties properties, StatedAngle stated) {
        double[] xs = {box.left(), box.right(), box.right(), box.left()};
        double[] ys = {box.top(), box.top(), box.bottom(), box.bottom()};
        return new Outline(xs, ys, box, properties, stated);
    }

    private static Outline of(Shape shape, Properties properties, StatedAngle stated) {
        double[] xs = new double[shape.points()];
        double[] ys = new double[shape.points()];
        Arrays.setAll(xs, shape::x);
        Arrays.setAll(ys, shape::y);
        return new Outline(xs, ys, shape.bounds(), properties, stated);
    }

    int corners() {
        return xs.length;
    }

    double x(int corner) {
        return xs[corner];
    }

    double y(int corner) {
        return ys[corner];
    }

    /** Takes outlines, each with the place in the level of its own origin. */
    @FunctionalInterface
    interface Visitor {
        void visit(Outline outline, double originX, double originY);
    }
}
