package dev.hotcart.menus.hud;

import dev.hotcart.menus.hud.HudFile.Look;
import dev.hotcart.ui.api.Easel;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Skin;
import dev.hotcart.ui.api.Widget;

/** A gauge as a bar that empties towards the left, on the skin {@code bar} if there is one. */
final class Bar extends Widget {
    private static final Skin.Insets OUTLINE = new Skin.Insets(1, 1, 1, 1);

    private final int colour;
    private final double share;

    Bar(Look look, double share) {
        this(look.width(), look.height(), look.colour(), share);
    }

    /** A colour of 0 is the theme's. */
    Bar(int width, int height, int colour, double share) {
        super(width, height);
        this.colour = colour;
        this.share = Math.max(0, Math.min(1, share));
    }

    @Override
    protected void paint(Easel easel) {
        Skin skin = easel.screen().skin("bar");
        if (skin == null) {
            easel.pen(Palette.INK).rectangle(easel.left(), easel.top(), easel.width(), easel.height());
        } else {
            skin.draw(easel.pen(0xFFFFFFFF), easel.left(), easel.top(), easel.width(), easel.height());
        }
        Skin.Insets inside = skin == null ? OUTLINE : skin.padding();
        if (skin == null) {
            easel.pen(Palette.BUTTON)
                    .rectangle(easel.left() + 1, easel.top() + 1, easel.width() - 2, easel.height() - 2);
        }
        easel.pen(colour == 0 ? easel.screen().colour(Palette.GOOD) : colour)
                .rectangle(
                        easel.left() + inside.left(),
                        easel.top() + inside.top(),
                        Math.ceil(share * Math.max(0, easel.width() - inside.across())),
                        Math.max(1, easel.height() - inside.down()));
    }
}
