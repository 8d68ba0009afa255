package dev.hotcart.display.hud;

import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Party;
import dev.hotcart.basics.api.show.Layers;

/** Writes each player's number over their head, while there are several. */
final class SeatTags {
    private static final int SHADOW = 0xFF1E1A2E;
    private static final int LIFT = Pen.LINE_HEIGHT + 3;

    private SeatTags() {}

    static void draw(View view, Canvas canvas) {
        World world = view.world();
        Store<Player> players = world.store(Player.class);
        for (int i = 0; world.seating().isShared() && players.size() > 1 && i < players.size(); i++) {
            if (Party.isAlive(world, players.entity(i))) {
                Body body = world.get(players.entity(i), Body.class);
                // On the screen's layers, a number stays legible however far the camera zooms out.
                long left = Math.round(canvas.screenX(body.xAt(view.blend()))) - Pen.CHARACTER_WIDTH / 2;
                long top = Math.round(canvas.screenY(body.yAt(view.blend()) - body.halfHeight)) - LIFT;
                write(canvas.screen(Layers.HUD - 2), players.at(i).seat, (int) left, (int) top);
            }
        }
    }

    static void write(Pen pen, int seat, int left, int top) {
        String number = Integer.toString(seat);
        pen.tint(SHADOW).rectangle(left - 2, top - 1, Pen.CHARACTER_WIDTH + 3, Pen.LINE_HEIGHT);
        pen.tint(Player.colourAt(seat)).text(number, left, top);
    }
}
