package dev.hotcart.level;

import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Shape;

/** A shape in its final place. */
record Figure(Form form, String type, Properties properties, Outline outline, Box bounds) implements Shape {
    /** The fewest points that a shape is charged for, since it takes about their memory whatever its form. */
    private static final int LEAST_COST = 16;

    Figure(Form form, String type, Properties properties, Outline outline) {
        this(form, type, properties, outline, outline.bounds());
    }

    Figure moved(Affine by) {
        return new Figure(form, type, properties, outline.moved(by));
    }

    /** What the shape counts for against {@link Limit#POINTS}. */
    int cost() {
        return Math.max(LEAST_COST, points());
    }

    @Override
    public int points() {
        return outline.points();
    }

    @Override
    public double x(int point) {
        return outline.x(point);
    }

    @Override
    public double y(int point) {
        return outline.y(point);
    }
}
