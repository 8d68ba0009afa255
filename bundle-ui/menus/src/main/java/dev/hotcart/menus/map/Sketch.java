package dev.hotcart.menus.map;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.terrain.Silhouettes.Silhouette;
import java.util.List;

/** Draws a map small, in white: its terrain, and a line around it that is broken where a way leads into another map. */
final class Sketch {
    private static final int LONGEST_SIDE = 1024;
    private static final int WALL = 0xFFFFFFFF;

    private Sketch() {}

    static boolean touch(Box one, Box other) {
        return one.left() <= other.right()
                && one.right() >= other.left()
                && one.top() <= other.bottom()
                && one.bottom() >= other.top();
    }

    /** The boxes are in the world's pixels, of which {@code scale} make one of the picture's. */
    static Image of(Silhouette terrain, Box box, List<Box> neighbours, int scale) {
        int columns = cells(box.width(), scale);
        int rows = cells(box.height(), scale);
        double width = box.width() / columns;
        double height = box.height() / rows;
        int[] pixels = new int[columns * rows];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                double x = (column + 0.5) * width;
                double y = (row + 0.5) * height;
                boolean onSide = column == 0 || column == columns - 1;
                boolean onEnd = row == 0 || row == rows - 1;
                double beyondX = column == 0 ? box.left() - 1 : box.right() + 1;
                double beyondY = row == 0 ? box.top() - 1 : box.bottom() + 1;
                boolean shut = (onSide && !covers(neighbours, beyondX, box.top() + y))
                        || (onEnd && !covers(neighbours, box.left() + x, beyondY));
                // A cross through the cell finds thin floors and walls, and not what only grazes a corner.
                boolean solid = shut
                        || terrain.touches(new Box(x, row * height, 1, height))
                        || terrain.touches(new Box(column * width, y, width, 1));
                pixels[row * columns + column] = solid ? WALL : 0;
            }
        }
        return new Image(columns, rows, pixels);
    }

    private static int cells(double length, int scale) {
        return (int) Math.max(1, Math.min(LONGEST_SIDE, Math.round(length / scale)));
    }

    private static boolean covers(List<Box> boxes, double x, double y) {
        return boxes.stream().anyMatch(box -> box.contains(x, y));
    }
}
