package dev.hotcart.ui.api;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Pen;

/**
 * A picture that fits a box of any size. It is cut in nine: the corners keep their size, and the edges and the middle fill the rest.
 *
 * @param border where the picture is cut
 * @param padding the room that it keeps around its content
 * @param tiled whether the edges and the middle are repeated, and not stretched
 */
public record Skin(Image image, Insets border, Insets padding, boolean tiled) {
    /** The board behind a menu or a dialogue. */
    public static final String PANEL = "panel";

    public static final String BUTTON = "button";

    /** The button that has the focus. */
    public static final String FOCUS = "focus";

    /** A button that cannot be used. */
    public static final String DISABLED = "disabled";

    /** What lies behind a screen's heading, in place of its rule. */
    public static final String HEADING = "heading";

    /** The handle of a slider or a toggle. */
    public static final String KNOB = "knob";

    /** Distances inwards from the four sides of a box. */
    public record Insets(int left, int top, int right, int bottom) {
        static Insets of(int across, int down) {
            return new Insets(across, down, across, down);
        }

        public int across() {
            return left + right;
        }

        public int down() {
            return top + bottom;
        }
    }

    /** Covers a box. In one that is too small for the corners, they lose their inner parts. */
    public void draw(Pen pen, int x, int y, int width, int height) {
        Cut[] columns = cut(image.width(), border.left, border.right, x, width);
        for (Cut row : cut(image.height(), border.top, border.bottom, y, height)) {
            for (Cut column : columns) {
                if (column.length > 0 && row.length > 0) {
                    fill(pen, column, row);
                }
            }
        }
    }

    /** Along one axis, the {@code size} pixels of the picture at {@code from} cover {@code length} pixels at {@code to}. */
    private record Cut(int from, int size, int to, int length) {}

    private static Cut[] cut(int size, int before, int after, int start, int length) {
        int first = before + after <= length ? before : length * before / Math.max(1, before + after);
        int last = Math.min(after, length - first);
        return new Cut[] {
            new Cut(0, first, start, first),
            new Cut(before, size - before - after, start + first, length - first - last),
            new Cut(size - last, last, start + length - last, last)
        };
    }

    private void fill(Pen pen, Cut column, Cut row) {
        int stepX = tiled && column.size > 1 ? column.size : column.length;
        int stepY = tiled && row.size > 1 ? row.size : row.length;
        for (int down = 0; down < row.length; down += stepY) {
            for (int across = 0; across < column.length; across += stepX) {
                int width = Math.min(stepX, column.length - across);
                int height = Math.min(stepY, row.length - down);
                Region piece = new Region(
                        image,
                        column.from,
                        row.from,
                        tiled ? Math.min(width, column.size) : column.size,
                        tiled ? Math.min(height, row.size) : row.size);
                pen.sprite(piece, column.to + across, row.to + down, width, height);
            }
        }
    }
}
