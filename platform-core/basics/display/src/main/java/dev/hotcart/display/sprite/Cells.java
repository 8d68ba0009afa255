package dev.hotcart.display.sprite;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;

/**
 * An image cut into equal cells, which are numbered from 0 along each row.
 *
 * @param margin the pixels left of the first column and above the first row
 * @param spacing the pixels between neighbours
 */
record Cells(Image image, int width, int height, int margin, int spacing) {
    int columns() {
        return Math.max(0, (image.width() - margin + spacing) / (width + spacing));
    }

    int rows() {
        return Math.max(0, (image.height() - margin + spacing) / (height + spacing));
    }

    int count() {
        return columns() * rows();
    }

    Region cell(int number) {
        int x = margin + number % columns() * (width + spacing);
        int y = margin + number / columns() * (height + spacing);
        return new Region(image, x, y, width, height);
    }

    /** The last of some cells that shows anything, or else the first of them. */
    int lastDrawn(int first, int last) {
        int number = last;
        while (number > first && isClear(cell(number))) {
            number--;
        }
        return number;
    }

    private boolean isClear(Region cell) {
        for (int i = 0; i < width * height; i++) {
            if (image.pixel(cell.x() + i % width, cell.y() + i / width) >>> 24 != 0) {
                return false;
            }
        }
        return true;
    }
}
