package dev.hotcart.display.sprite;

import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Facing;

/**
 * One picture of a sheet. It is measured on the artist's canvas, as it was before the export trimmed or turned it.
 *
 * @param packed where the pixels are in the sheet's image
 * @param rotated whether they were given a quarter turn clockwise to pack them
 * @param trimX how many clear columns were cut from the left
 * @param trimY how many clear rows were cut from the top
 * @param anchorX with {@code anchorY}, the point of the canvas that stands on the ground
 */
public record Frame(
        Region packed,
        boolean rotated,
        int trimX,
        int trimY,
        int width,
        int height,
        double anchorX,
        double anchorY,
        int millis) {

    /** A picture as it is, standing on its bottom centre. */
    static Frame of(Region picture, int millis) {
        int width = picture.width();
        return new Frame(picture, false, 0, 0, width, picture.height(), width / 2.0, picture.height(), millis);
    }

    Frame showing(Region picture) {
        return new Frame(picture, rotated, trimX, trimY, width, height, anchorX, anchorY, millis);
    }

    Frame anchoredAt(double x, double y) {
        return new Frame(packed, rotated, trimX, trimY, width, height, x, y, millis);
    }

    Frame lasting(int duration) {
        return new Frame(packed, rotated, trimX, trimY, width, height, anchorX, anchorY, duration);
    }

    /** Draws with the anchor on a point, mirrored around it when facing left. */
    public void draw(Pen pen, double x, double y, Facing facing) {
        boolean mirrored = facing == Facing.LEFT;
        double left = mirrored ? anchorX - trimX - keptWidth() : trimX - anchorX;
        // The point is rounded by itself, as the camera rounds it, so that the two cross pixels together.
        pen.nudge(x - Math.round(x), y - Math.round(y));
        paint(pen, Math.round(x) + Math.floor(left), Math.round(y) + Math.floor(trimY - anchorY), mirrored);
        pen.nudge(0, 0);
    }

    /** A pixel of the canvas as {@code 0xAARRGGBB}. It is clear where the frame was trimmed. */
    public int pixel(int x, int y) {
        int column = x - trimX;
        int row = y - trimY;
        if (column < 0 || row < 0 || column >= keptWidth() || row >= keptHeight()) {
            return 0;
        }
        return rotated
                ? packed.image().pixel(packed.x() + keptHeight() - 1 - row, packed.y() + column)
                : packed.image().pixel(packed.x() + column, packed.y() + row);
    }

    /** No pixel is further than this from the anchor, however the frame is mirrored or turned. */
    double reach() {
        return Math.abs(trimX - anchorX) + Math.abs(trimY - anchorY) + packed.width() + packed.height();
    }

    private void paint(Pen pen, double left, double top, boolean mirrored) {
        pen.transpose(rotated).flip(mirrored, rotated).sprite(packed, left, top, keptWidth(), keptHeight());
        pen.transpose(false).flip(false, false);
    }

    private int keptWidth() {
        return rotated ? packed.height() : packed.width();
    }

    private int keptHeight() {
        return rotated ? packed.width() : packed.height();
    }
}
