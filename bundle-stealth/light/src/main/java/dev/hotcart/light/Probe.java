package dev.hotcart.light;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.stealth.api.Lighting;
import java.util.Locale;
import java.util.StringJoiner;

/** The points of a body at which its light is sampled: the centre, and one towards each corner. */
final class Probe {
    static final int SAMPLES = 5;

    private static final double[] ACROSS = {0, -Lighting.CORNER, Lighting.CORNER, -Lighting.CORNER, Lighting.CORNER};
    private static final double[] DOWN = {0, -Lighting.CORNER, -Lighting.CORNER, Lighting.CORNER, Lighting.CORNER};
    private static final int INK = 0xFF1E1428;

    private Probe() {}

    static double x(Body body, int sample) {
        return body.x + ACROSS[sample] * body.halfWidth;
    }

    static double y(Body body, int sample) {
        return body.y + DOWN[sample] * body.halfHeight;
    }

    /** The debug view: each of the players' samples as a swatch, then their values and their average. */
    static void draw(World world, Canvas canvas) {
        world.store(Player.class).forEach((player, marker) -> draw(world, canvas, player));
    }

    private static void draw(World world, Canvas canvas, Entity player) {
        Body body = world.find(player, Body.class);
        if (body == null) {
            return;
        }
        Lighting light = world.service(Lighting.class);
        Pen pen = canvas.world(Layers.OVERLAY + 10);
        StringJoiner values = new StringJoiner(" ");
        for (int sample = 0; sample < SAMPLES; sample++) {
            double x = x(body, sample);
            double y = y(body, sample);
            double level = light.luminance(world, x, y);
            pen.tint(0xFFD4323F).rectangle(x - 2.5, y - 2.5, 5, 5);
            pen.tint(0xFF000000 | 0x010101 * (int) (level * 255 / Falloff.FULL)).rectangle(x - 1.5, y - 1.5, 3, 3);
            values.add(Long.toString(Math.round(level)));
        }
        String text = values + String.format(Locale.ROOT, "\naverage %.1f", light.luminanceOn(world, player, body));
        double left = body.right() + 6;
        pen.tint(INK).text(text, left + 1, body.top() + 1);
        pen.tint(0xFFFFFFFF).text(text, left, body.top());
    }
}
