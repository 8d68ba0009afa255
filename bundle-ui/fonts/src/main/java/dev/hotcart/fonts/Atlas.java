package dev.hotcart.fonts;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;

/** Gathers small pictures on a few sheets, in rows, so that a text is drawn from one texture. */
final class Atlas {
    private static final int SIDE = 256;

    private Image sheet = new Image(1, 1, new int[1]);
    private int x = 1;
    private int y;
    private int rowHeight;

    Region add(Image picture) {
        if (x + picture.width() > sheet.width()) {
            x = 0;
            y += rowHeight + 1;
            rowHeight = 0;
        }
        if (y + picture.height() > sheet.height() || picture.width() > sheet.width()) {
            int side = Math.max(SIDE, Math.max(picture.width(), picture.height()));
            sheet = new Image(side, side, new int[side * side]);
            x = 0;
            y = 0;
            rowHeight = 0;
        }
        for (int row = 0; row < picture.height(); row++) {
            System.arraycopy(
                    picture.pixels(),
                    row * picture.width(),
                    sheet.pixels(),
                    (y + row) * sheet.width() + x,
                    picture.width());
        }
        sheet.changed();
        Region region = new Region(sheet, x, y, picture.width(), picture.height());
        x += picture.width() + 1;
        rowHeight = Math.max(rowHeight, picture.height());
        return region;
    }
}
