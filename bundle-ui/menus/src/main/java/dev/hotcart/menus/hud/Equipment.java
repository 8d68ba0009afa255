package dev.hotcart.menus.hud;

import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.ui.api.Easel;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.Skin;
import dev.hotcart.ui.api.Widget;

/** What a player holds, in a frame. If several can be used at once, that many icons overlap. */
final class Equipment extends Widget {
    private static final int MOST = 4;
    private static final int STAGGER = 4;
    private static final int SIDE = 20;
    private static final int BEHIND = 0xFFB8B0C8;

    private final String sheet;
    private final String tag;
    private final Box icon;
    private final int copies;
    private final boolean framed;

    private Equipment(String sheet, String tag, Box icon, int copies, boolean framed) {
        super(sideFor(icon.width()) + STAGGER * (copies - 1), sideFor(icon.height()));
        this.sheet = sheet;
        this.tag = tag;
        this.icon = icon;
        this.copies = copies;
        this.framed = framed;
    }

    static Equipment of(Screen screen, String sheet, String tag, int count, boolean framed) {
        Box icon = screen.view().world().service(Sheets.class).bounds(sheet, tag);
        return new Equipment(sheet, tag, icon, Math.max(1, Math.min(MOST, count)), framed);
    }

    private static int sideFor(double pixels) {
        return Math.max(SIDE, (int) pixels + 4);
    }

    @Override
    protected void paint(Easel easel) {
        if (framed) {
            frame(easel);
        }
        Sheets sheets = easel.screen().view().world().service(Sheets.class);
        int left = easel.left() + (easel.width() - (int) icon.width() - STAGGER * (copies - 1)) / 2;
        int top = easel.top() + (easel.height() - (int) icon.height()) / 2;
        // A long, flat thing such as a dagger has room to fan out downwards too.
        int fan = Math.min(STAGGER, (easel.height() - 4 - (int) icon.height()) / Math.max(1, copies - 1));
        for (int i = copies - 1; i >= 0; i--) {
            int rise = fan * i - fan * (copies - 1) / 2;
            sheets.draw(
                    easel.pen(i == 0 ? 0xFFFFFFFF : BEHIND),
                    sheet,
                    tag,
                    0,
                    left + STAGGER * i - icon.left(),
                    top - rise - icon.top(),
                    Facing.RIGHT);
        }
    }

    private static void frame(Easel easel) {
        int left = easel.left();
        int top = easel.top();
        int width = easel.width();
        int height = easel.height();
        Skin skin = easel.screen().skin("slot");
        if (skin != null) {
            skin.draw(easel.pen(0xFFFFFFFF), left, top, width, height);
            return;
        }
        easel.pen(Readouts.backing(easel.screen())).rectangle(left + 1, top + 1, width - 2, height - 2);
        Pen pen = easel.pen(Palette.TRIM);
        pen.rectangle(left + 1, top, width - 2, 1);
        pen.rectangle(left + 1, top + height - 1, width - 2, 1);
        pen.rectangle(left, top + 1, 1, height - 2);
        pen.rectangle(left + width - 1, top + 1, 1, height - 2);
    }
}
