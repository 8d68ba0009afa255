package dev.hotcart.ui.api;

import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.show.Sheets;

/** An image: a sheet's animation, or whatever a bundle paints. It is centred in its place. */
public final class Picture extends Element {
    private final int naturalWidth;
    private final int naturalHeight;
    private final Painter painter;

    /** Paints a picture from its top left corner. The pen's tint holds the screen's fade. */
    @FunctionalInterface
    public interface Painter {
        void paint(Pen pen, int left, int top);
    }

    public Picture(int width, int height, Painter painter) {
        this.naturalWidth = width;
        this.naturalHeight = height;
        this.painter = painter;
    }

    /** A tag of the sheet {@code sprites/SHEET.json}, playing. */
    public static Picture of(Screen screen, String sheet, String animation) {
        return of(screen, sheet, animation, screen.ui().clock);
    }

    /** The frame that a sheet's tag shows after some ticks. */
    public static Picture of(Screen screen, String sheet, String animation, double ticks) {
        Sheets sheets = screen.view().world().service(Sheets.class);
        Box box = sheets.bounds(sheet, animation);
        return new Picture(
                (int) box.width(),
                (int) box.height(),
                (pen, left, top) ->
                        sheets.draw(pen, sheet, animation, ticks, left - box.left(), top - box.top(), Facing.RIGHT));
    }

    @Override
    void fit(Screen screen) {
        width = naturalWidth;
        height = naturalHeight;
    }

    @Override
    void draw(Brush brush) {
        Pen pen = brush.pen().tint(brush.fade(brush.dimmed ? brush.screen.colour(Palette.DISABLED) : 0xFFFFFFFF));
        painter.paint(pen, x + (width - naturalWidth) / 2, y + (height - naturalHeight) / 2);
    }
}
