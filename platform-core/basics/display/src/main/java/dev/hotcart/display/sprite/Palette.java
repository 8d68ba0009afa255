package dev.hotcart.display.sprite;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Image;
import java.util.List;

/** A row of {@code palettes/NAME.png}, whose top row holds the colours that it replaces. */
record Palette(Image table, int row) {
    private static final String FOLDER = "palettes";
    private static final int MOST = 256;

    static List<String> names(Assets assets) {
        return assets.names(FOLDER, ".png");
    }

    /** Reads a name, and after it the number of a row if that is not 1. */
    static Palette read(Assets assets, String line) {
        boolean numbered = line.matches(".* \\d{1,3}");
        int row = numbered ? Integer.parseInt(line.substring(line.lastIndexOf(' ') + 1)) : 1;
        String name = numbered ? line.substring(0, line.lastIndexOf(' ')) : line;
        Asset file = assets.find(FOLDER + "/" + name.strip() + ".png");
        Image table = assets.image(file);
        if (table.width() > MOST || table.height() > MOST || table.height() < 2) {
            throw new Problem(file.name() + ": a palette is up to " + MOST
                    + " pixels each way, with the old colours in its top row and new ones under them");
        }
        if (row >= table.height()) {
            throw new Problem(file.name() + ": it has no row " + row + "; the last is " + (table.height() - 1));
        }
        return new Palette(table, row);
    }
}
