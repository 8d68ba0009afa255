package dev.hotcart.items;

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
import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import java.util.List;

/** Draws a tag over the thing in reach: the button to press, the verb, and any item that it needs. */
final class Prompt {
    private static final int HEIGHT = 15;
    private static final int PADDING = 3;
    private static final int ICON = 16;

    /** How far above the head of a player who stands by the thing the tag's point is. */
    private static final int LIFT = 6;

    private static final int INK = 0xFF1E1428;
    private static final int RIM = 0xFF72617C;
    private static final int PAPER = 0xFFFFFAF0;
    private static final int KEY_CAP = 0xFFF2B93C;

    private Prompt() {}

    static void draw(View view, Canvas canvas) {
        Reach.forEachSeat(view.world(), (target, seat) -> draw(view, canvas, target, seat));
    }

    private static void draw(View view, Canvas canvas, Entity target, int seat) {
        World world = view.world();
        Interactable thing = world.find(target, Interactable.class);
        Body body = world.find(target, Body.class);
        if (thing == null || body == null || view.isPaused() || world.run(new Hud()).replaced) {
            return;
        }
        String button = button(view, seat);
        int cap = widthOf(button) + PADDING;
        int words = cap + widthOf(thing.prompt) + 3 * PADDING;
        int width = words + (thing.item.isEmpty() ? 0 : ICON);
        int x = (int) Math.round(body.x);
        int head = Stature.of(world, Player.at(world, seat)).height();
        int point = (int) Math.round(Math.min(body.top() - PADDING, body.bottom() - head - LIFT));
        int left = Math.max(
                canvas.cameraLeft(), Math.min(canvas.cameraLeft() + canvas.cameraWidth() - width, x - width / 2));
        int top = Math.max(canvas.cameraTop(), point - HEIGHT - 2);

        Pen pen = canvas.world(Layers.OVERLAY + Layers.EFFECTS);
        roundedBox(pen.tint(RIM), left - 1, top - 1, width + 2, HEIGHT + 2);
        pen.rectangle(x - 2, top + HEIGHT + 1, 4, 1);
        pen.rectangle(x - 1, top + HEIGHT + 2, 2, 1);
        roundedBox(pen.tint(INK), left, top, width, HEIGHT);
        roundedBox(pen.tint(KEY_CAP), left + 2, top + 2, cap, HEIGHT - 4);
        pen.tint(INK).text(button, left + 4, top + PADDING);
        pen.tint(PAPER).text(thing.prompt, left + cap + 2 * PADDING, top + PADDING);
        if (!thing.item.isEmpty()) {
            Item item = world.service(Items.class).describe(thing.item);
            double centre = left + words + ICON / 2.0 - 1;
            world.service(Sheets.class)
                    .draw(pen.tint(-1), item.sheet(), item.icon(), 0, centre, top + ICON, Facing.RIGHT);
        }
    }

    /** The first button that is bound to the action now. */
    private static String button(View view, int seat) {
        return view.bindings(seat).getOrDefault(Actions.INTERACT, List.of()).stream()
                .map(button -> button.name().replace('_', '-'))
                .findFirst()
                .orElse("?");
    }

    private static int widthOf(String text) {
        return text.codePointCount(0, text.length()) * Pen.CHARACTER_WIDTH;
    }

    private static void roundedBox(Pen pen, int left, int top, int width, int height) {
        pen.rectangle(left + 1, top, width - 2, height);
        pen.rectangle(left, top + 1, width, height - 2);
    }
}
