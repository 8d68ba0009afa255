package dev.hotcart.basics.contract;

import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.show.Sheets;

/** Stands in while no bundle provides sheets, so that menus and other bundles' pictures do not fault in their turn. */
final class NoSheets implements Sheets {
    @Override
    public void draw(Pen pen, String sheet, String animation, double ticks, double x, double y, Facing facing) {}

    @Override
    public Box bounds(String sheet, String animation) {
        return new Box(0, 0, 0, 0);
    }

    @Override
    public int duration(String sheet, String animation) {
        return 0;
    }
}
