package dev.hotcart.display.sprite;

import dev.hotcart.api.World;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.show.Sheets;

/** A tag of a sheet, as something to lay out by its corner. */
public record Icon(Sheets sheets, String sheet, String tag, Box bounds) {
    public static Icon of(World world, String sheet, String tag) {
        Sheets sheets = world.service(Sheets.class);
        return new Icon(sheets, sheet, tag, sheets.bounds(sheet, tag));
    }

    public int width() {
        return (int) bounds.width();
    }

    public int height() {
        return (int) bounds.height();
    }

    public int duration() {
        return sheets.duration(sheet, tag);
    }

    /** Draws the frame that shows after some ticks, with its top left corner on a point. */
    public void draw(Pen pen, double ticks, double left, double top) {
        sheets.draw(
                pen, sheet, tag, ticks, left - Math.floor(bounds.left()), top - Math.floor(bounds.top()), Facing.RIGHT);
    }
}
