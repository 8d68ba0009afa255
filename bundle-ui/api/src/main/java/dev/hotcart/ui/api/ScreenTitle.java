package dev.hotcart.ui.api;

import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Fonts;

/** A screen's heading: large, centred and underlined by a rule with a stud. */
public final class ScreenTitle extends Label {
    private static final int RULE_HEIGHT = 7;

    public ScreenTitle(String markup) {
        super(markup);
        font(Fonts.LARGE).colour(Palette.ACCENT).align(Align.CENTRE);
    }

    @Override
    void fit(Screen screen) {
        super.fit(screen);
        height += 2 * RULE_HEIGHT;
    }

    @Override
    void draw(Brush brush) {
        Skin skin = brush.screen.skin(Skin.HEADING);
        if (skin != null) {
            int across = Math.min(brush.screen.width(), width + skin.padding().across());
            brush.cover(skin, x + (width - across) / 2, y, across, height);
            super.draw(brush);
            return;
        }
        super.draw(brush);
        int centre = x + width / 2;
        int line = y + height - 4;
        int reach = Math.min(width / 2, 56);
        brush.rounded(Palette.INK, centre - reach, line - 1, 2 * reach + 1, 3);
        brush.rounded(Palette.INK, centre - 3, line - 3, 7, 7);
        brush.fill(Palette.TRIM, centre - reach + 1, line, 2 * reach - 1, 1);
        brush.rounded(Palette.ACCENT, centre - 2, line - 2, 5, 5);
        brush.fill(Palette.TRIM_LIGHT, centre - 1, line - 1, 2, 2);
    }
}
