package dev.hotcart.level;

import dev.hotcart.api.level.Box;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Points under a transform. A moved outline shares the points of its original, as all ellipses share one circle. */
final class Outline {
    private static final int CIRCLE_EDGES = 256;
    private static final double[] CIRCLE = circle();
    private static final double[] SQUARE = {0, 0, 1, 0, 1, 1, 0, 1};
    private static final Pattern SPACES = Pattern.compile("\\s+");

    static final Outline POINT = new Outline(new double[2], Affine.IDENTITY);

    /** Alternating x and y. */
    private final double[] coordinates;

    private final Affine transform;

    private Outline(double[] coordinates, Affine transform) {
        this.coordinates = coordinates;
        this.transform = transform;
    }

    static Outline rectangle(Box box) {
        return new Outline(SQUARE, Affine.stretch(box.width(), box.height(), box.left(), box.top()));
    }

    static Outline ellipse(Box box) {
        return new Outline(CIRCLE, Affine.stretch(box.width() / 2, box.height() / 2, box.centreX(), box.centreY()));
    }

    /** Two half circles on the box's shorter sides, joined by straight edges. */
    static Outline capsule(Box box) {
        if (box.width() == box.height()) {
            return ellipse(box);
        }
        boolean wide = box.width() > box.height();
        double radius = Math.min(box.width(), box.height()) / 2;
        double straight = Math.abs(box.width() - box.height()) / 2;
        int half = CIRCLE_EDGES / 2;
        double[] points = new double[2 * (CIRCLE_EDGES + 2)];
        for (int point = 0; point < CIRCLE_EDGES + 2; point++) {
            boolean firstEnd = point <= half;
            int step = ((firstEnd ? point : point - 1) + (wide ? 3 * CIRCLE_EDGES / 4 : 0)) % CIRCLE_EDGES;
            double away = firstEnd ? straight : -straight;
            points[2 * point] = CIRCLE[2 * step] * radius + (wide ? away : 0);
            points[2 * point + 1] = CIRCLE[2 * step + 1] * radius + (wide ? 0 : away);
        }
        return new Outline(points, Affine.shift(box.centreX(), box.centreY()));
    }

    /** The points of a polygon or polyline. One that has none is its anchor. */
    static Outline listed(Node marker) {
        String written = marker.text("points").strip();
        if (written.isEmpty()) {
            return POINT;
        }
        double[] points = SPACES.splitAsStream(written)
                .flatMapToDouble(pair -> Arrays.stream(pair(marker, pair)))
                .toArray();
        return new Outline(points, Affine.IDENTITY);
    }

    private static double[] pair(Node marker, String text) {
        int comma = text.indexOf(',');
        double x = Numerals.decimal(text.substring(0, Math.max(0, comma))).orElse(Double.POSITIVE_INFINITY);
        double y = Numerals.decimal(text.substring(comma + 1)).orElse(Double.POSITIVE_INFINITY);
        if (Math.max(Math.abs(x), Math.abs(y)) > Node.FARTHEST) {
            throw marker.problem("a point is " + Node.quote(text) + ", but must be two numbers such as 16,-8.5");
        }
        return new double[] {x, y};
    }

    private static double[] circle() {
        double[] points = new double[2 * CIRCLE_EDGES];
        for (int step = 0; step < CIRCLE_EDGES; step++) {
            double degrees = step * 360.0 / CIRCLE_EDGES;
            points[2 * step] = Affine.sine(degrees + 90);
            points[2 * step + 1] = Affine.sine(degrees);
        }
        return points;
    }

    Outline moved(Affine by) {
        return new Outline(coordinates, transform.then(by));
    }

    int points() {
        return coordinates.length / 2;
    }

    double x(int point) {
        return transform.x(coordinates[2 * point], coordinates[2 * point + 1]);
    }

    double y(int point) {
        return transform.y(coordinates[2 * point], coordinates[2 * point + 1]);
    }

    Box bounds() {
        double left = x(0);
        double top = y(0);
        double right = left;
        double bottom = top;
        for (int point = 1; point < points(); point++) {
            left = Math.min(left, x(point));
            top = Math.min(top, y(point));
            right = Math.max(right, x(point));
            bottom = Math.max(bottom, y(point));
        }
        return Boxes.between(left, top, right, bottom);
    }
}
