package dev.hotcart.display.sprite;

import static dev.hotcart.display.sprite.SheetBuilder.MOST;

import dev.hotcart.api.asset.Aseprite.Direction;
import dev.hotcart.api.asset.Data;

/**
 * A tag as an export lists it. Its frames are numbered as in Aseprite's timeline, whichever of them were exported.
 *
 * @param source where it is written, for messages
 */
record ExportedTag(String name, int from, int to, Direction direction, int repeats, Data source) {
    /** Some versions end a tag before it begins when all its frames were left out. */
    static ExportedTag read(Data tag) {
        int from = tag.get("from").within(0, MOST).integer();
        return new ExportedTag(
                tag.get("name").text().strip(),
                from,
                tag.get("to").within(from - 1, MOST).integer(),
                SheetBuilder.direction(tag.get("direction")),
                tag.get("repeat").within(0, MOST).integer(Animation.FOREVER),
                tag);
    }

    int length() {
        return to - from + 1;
    }

    boolean covers(int frame) {
        return frame >= from && frame <= to;
    }
}
