package dev.hotcart.menus.hud;

import dev.hotcart.api.Entity;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.item.Interactable;
import dev.hotcart.basics.api.item.Item;
import dev.hotcart.basics.api.item.Items;
import dev.hotcart.basics.api.item.Reach;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.menus.text.Translations;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Skin;
import dev.hotcart.ui.api.Skins;
import dev.hotcart.ui.api.Strings;
import dev.hotcart.ui.api.Theme;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Fonts;
import dev.hotcart.ui.api.font.Guide;
import dev.hotcart.ui.api.font.TextStyle;
import java.util.function.BooleanSupplier;

/** The tag over the thing in reach: the button on the device in use, the verb in the player's language, and its item. */
final class ReachTag {
    private static final int HEIGHT = 17;
    private static final int PADDING = 4;
    private static final int ICON = 16;

    /** How far the tag's point clears the head of a player who stands beside the thing. */
    private static final int HEADROOM = 6;

    private ReachTag() {}

    static void draw(View view, Canvas canvas, BooleanSupplier isReplaced) {
        Reach.forEachSeat(view.world(), (target, seat) -> draw(view, canvas, isReplaced, target, seat));
    }

    private static void draw(View view, Canvas canvas, BooleanSupplier isReplaced, Entity target, int seat) {
        World world = view.world();
        Interactable thing = world.find(target, Interactable.class);
        Body body = world.find(target, Body.class);
        if (thing == null || body == null || view.isPaused() || isReplaced.getAsBoolean()) {
            return;
        }
        Font font = world.service(Fonts.class).font(Fonts.SMALL);
        String text = Translations.withButtons(view, seat, "{" + Actions.INTERACT + "} ")
                + world.service(Strings.class).name(view, "prompt", thing.prompt);
        int words = font.width(text) + 2 * PADDING;
        int width = words + (thing.item.isEmpty() ? 0 : ICON);
        int x = (int) Math.round(canvas.screenX(body.x));
        int lift = Stature.of(world, Player.at(world, seat)).height() + HEADROOM;
        int point = (int) Math.round(canvas.screenY(Math.min(body.top() - PADDING, body.bottom() - lift)));
        int left = Math.max(0, Math.min(canvas.width() - width, x - width / 2));
        int top = Math.max(0, point - HEIGHT - 2);

        Theme theme = world.service(Theme.class);
        Pen pen = canvas.screen(Layers.HUD - 1).tint(theme.colour(Palette.TRIM));
        Skin skin = world.service(Skins.class).find("prompt");
        if (skin == null) {
            pen.rectangle(left + 1, top, width - 2, HEIGHT);
            pen.rectangle(left, top + 1, width, HEIGHT - 2);
            pen.rectangle(x - 2, top + HEIGHT, 4, 1);
            pen.rectangle(x - 1, top + HEIGHT + 1, 2, 1);
            pen.tint(theme.colour(Palette.INK)).rectangle(left + 1, top + 1, width - 2, HEIGHT - 2);
        } else {
            skin.draw(pen.tint(0xFFFFFFFF), left, top, width, HEIGHT);
        }
        int middle = top + HEIGHT / 2;
        font.draw(
                pen,
                text,
                left + PADDING,
                middle,
                new TextStyle(theme.colour(Palette.TEXT), theme.colour(Palette.INK), Align.LEFT, Guide.MID));
        if (!thing.item.isEmpty()) {
            Item item = world.service(Items.class).describe(thing.item);
            double centre = left + words + ICON / 2.0 - 2;
            world.service(Sheets.class)
                    .draw(pen.tint(0xFFFFFFFF), item.sheet(), item.icon(), 0, centre, top + ICON, Facing.RIGHT);
        }
    }
}
