package dev.hotcart.display.scenery;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.level.Box;
import dev.hotcart.display.sprite.Frame;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Paints one square of ground. A pixel is ground when its centre is inside a shape, as it is for the terrain. Turf
 * follows every upper edge, other edges are shaded, and one-way ground is see-through below its turf.
 */
final class GroundPatch {
    static final int SIZE = 128;

    private static final int DEEPEST_TURF = 64;

    /** How many pixels beneath an upper edge are neither shaded nor see-through. */
    private static final int CRUST = 6;

    private static final int EDGE_SHADE = 0xFF8C8496;
    private static final double ONE_WAY_OPACITY = 0.35;

    /** Widens a shape just enough to take in a centre that lies exactly on its edge. */
    private static final double HAIR = 1e-6;

    private final int left;
    private final int top;
    private final Frame fill;
    private final Frame turf;
    private final int turfDepth;

    /** Which pixels are ground, by column, with a rim of one pixel and room above for turf that hangs in. */
    private final boolean[][] solid;

    private final boolean[][] oneWay;

    GroundPatch(int left, int top, Frame fill, Frame turf) {
        this.left = left;
        this.top = top;
        this.fill = fill;
        this.turf = turf;
        turfDepth = Math.min(turf.height(), DEEPEST_TURF);
        solid = new boolean[SIZE + 2][turfDepth + SIZE + 1];
        oneWay = new boolean[SIZE + 2][turfDepth + SIZE + 1];
    }

    /** The picture, unless no ground lies here. */
    Optional<Region> paint(List<GroundShape> shapes) {
        shapes.forEach(this::mark);
        int[] pixels = new int[SIZE * SIZE];
        for (int x = 0; x < SIZE; x++) {
            paintColumn(oneWay, x, pixels, ONE_WAY_OPACITY);
            paintColumn(solid, x, pixels, 1);
        }
        boolean empty = Arrays.stream(pixels).allMatch(pixel -> pixel == 0);
        return empty ? Optional.empty() : Optional.of(new Image(SIZE, SIZE, pixels).whole());
    }

    private void mark(GroundShape shape) {
        Box bounds = shape.outline().bounds();
        if (bounds.bottom() < top - turfDepth || bounds.top() > top + SIZE + 1) {
            return;
        }
        for (int column = 0; column < SIZE + 2; column++) {
            double x = left + column - 0.5;
            boolean[] marks = shape.oneWay() ? oneWay[column] : solid[column];
            if (x >= bounds.left() && x <= bounds.right()) {
                shape.cut(x, (from, to) -> Arrays.fill(marks, rowAt(from - HAIR), rowAt(to + HAIR), true));
            }
        }
    }

    /** The first row of the marks whose centre is not above a height. */
    private int rowAt(double y) {
        return (int) Math.max(0, Math.min(turfDepth + SIZE + 1, Math.ceil(y - 0.5) - top + turfDepth));
    }

    private void paintColumn(boolean[][] marks, int x, int[] pixels, double bodyOpacity) {
        boolean[] column = marks[x + 1];
        int depth = 0;
        for (int row = 0; row < turfDepth + SIZE; row++) {
            int y = row - turfDepth;
            if (column[row] && y >= 0) {
                boolean edge = !column[row + 1] || !marks[x][row] || !marks[x + 2][row];
                int colour = texture(left + x, top + y, depth);
                if (edge && depth >= CRUST) {
                    colour = Tints.multiply(colour, EDGE_SHADE);
                }
                pixels[y * SIZE + x] = depth < CRUST ? colour : Tints.fade(colour, bodyOpacity);
            }
            depth = column[row] ? depth + 1 : 0;
        }
    }

    private int texture(int x, int y, int depth) {
        int grass = depth < turfDepth ? turf.pixel(Math.floorMod(x, turf.width()), depth) : 0;
        return (grass >>> 24) != 0
                ? grass
                : fill.pixel(Math.floorMod(x, fill.width()), Math.floorMod(y, fill.height()));
    }
}
