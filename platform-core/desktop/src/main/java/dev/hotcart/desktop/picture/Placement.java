package dev.hotcart.desktop.picture;

/** Where a picture lies: the place of its top left corner, and its two sides from there. It is reused. */
final class Placement {
    private double x;
    private double y;
    private double rowX;
    private double rowY;
    private double columnX;
    private double columnY;

    /**
     * Covers a rectangle whose edges are moved to whole pixels. The pivot moves with the corner, so that a sprite that
     * spins around its middle does not wobble as it travels.
     */
    void cover(double left, double top, double width, double height, Turn turn) {
        x = turn.x(left, top) + (QuadPen.snap(left) - left);
        y = turn.y(left, top) + (QuadPen.snap(top) - top);
        if (turn.isSquare()) {
            x = QuadPen.snap(x);
            y = QuadPen.snap(y);
        }
        rowX = width * turn.cos();
        rowY = width * turn.sin();
        columnX = -height * turn.sin();
        columnY = height * turn.cos();
    }

    void move(double right, double down) {
        x += right;
        y += down;
    }

    void flipLeftRight() {
        move(rowX, rowY);
        rowX = -rowX;
        rowY = -rowY;
    }

    void flipTopBottom() {
        move(columnX, columnY);
        columnX = -columnX;
        columnY = -columnY;
    }

    void transpose() {
        double oldRowX = rowX;
        double oldRowY = rowY;
        rowX = columnX;
        rowY = columnY;
        columnX = oldRowX;
        columnY = oldRowY;
    }

    /** Adds the quad for a part of the picture, given in fractions of its width and height. */
    void add(Quads quads, double left, double top, double width, double height, int argb) {
        quads.parallelogram(
                x + rowX * left + columnX * top,
                y + rowY * left + columnY * top,
                rowX * width,
                rowY * width,
                columnX * height,
                columnY * height,
                argb);
    }
}
