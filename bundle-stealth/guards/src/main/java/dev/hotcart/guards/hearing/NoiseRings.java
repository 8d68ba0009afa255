package dev.hotcart.guards.hearing;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.signal.Noise;
import dev.hotcart.guards.sight.Colours;
import dev.hotcart.stealth.api.Ears;
import dev.hotcart.stealth.api.Heard;
import java.util.ArrayList;
import java.util.List;

/** The view's memory of recent noises: a ring of each one's range, and a thread to whoever heard it. */
final class NoiseRings {
    private static final int TICKS = 30;

    /** A ring spreads for this share of its life, then stands at its range and fades. */
    private static final double SPREADING = 0.4;

    /** A ring that falls short of some ears by less than this many pixels is shown. */
    private static final int NEAR_MISS = 256;

    private static final int MOST = 64;
    private static final int SEGMENTS = 48;
    private static final int RING = 0xFFFAF0;
    private static final int THREAD = 0xF2B93C;

    final List<Echo> echoes = new ArrayList<>();
    int cuts;

    /** A ring, or a thread if it has a listener. */
    static final class Echo {
        double x;
        double y;
        double range;
        Entity listener = Entity.NONE;
        int age;
    }

    static void register(Registry registry) {
        registry.singleton(NoiseRings.class, Scope.VIEW);
        registry.watch("ring", Noise.class, (view, noise) -> of(view).add(view.world(), noise, Entity.NONE));
        registry.watch(
                "thread", Heard.class, (view, heard) -> of(view).add(view.world(), heard.noise(), heard.listener()));
        registry.view("ageRings", view -> of(view).age(view));
        registry.draw("rings", NoiseRings::drawAll);
    }

    /** The rings, less any from before the world last jumped. */
    private static NoiseRings of(View view) {
        NoiseRings rings = view.singleton(NoiseRings.class);
        if (rings.cuts != view.cuts()) {
            rings.cuts = view.cuts();
            rings.echoes.clear();
        }
        return rings;
    }

    private void add(World world, Noise noise, Entity listener) {
        if (echoes.size() < MOST && (world.exists(listener) || matters(world, noise))) {
            Echo echo = new Echo();
            echo.x = noise.x();
            echo.y = noise.y();
            echo.range = noise.range();
            echo.listener = listener;
            echoes.add(echo);
        }
    }

    /** Far from all ears a noise does not matter, and its ring would only clutter the picture. */
    private static boolean matters(World world, Noise noise) {
        Store<Ears> ears = world.store(Ears.class);
        for (int i = 0; i < ears.size(); i++) {
            Body body = world.find(ears.entity(i), Body.class);
            if (body != null && Math.hypot(body.x - noise.x(), body.y - noise.y()) < noise.range() + NEAR_MISS) {
                return true;
            }
        }
        return false;
    }

    private void age(View view) {
        for (int i = echoes.size() - 1; i >= 0 && !view.isPaused(); i--) {
            if (++echoes.get(i).age >= TICKS) {
                echoes.remove(i);
            }
        }
    }

    private static void drawAll(View view, Canvas canvas) {
        NoiseRings rings = view.singleton(NoiseRings.class);
        for (int i = 0; rings.cuts == view.cuts() && i < rings.echoes.size(); i++) {
            Echo echo = rings.echoes.get(i);
            double life = (double) echo.age / TICKS;
            Pen pen = canvas.world(Layers.OVERLAY + 2);
            Body listener = view.world().find(echo.listener, Body.class);
            if (listener != null) {
                pen.tint(Colours.faded(THREAD, 1 - life)).line(echo.x, echo.y, listener.x, listener.y);
            } else if (echo.listener.equals(Entity.NONE)) {
                double toGo = Math.max(0, 1 - life / SPREADING);
                drawRing(pen.tint(Colours.faded(RING, 0.6 * (1 - life))), echo, echo.range * (1 - toGo * toGo));
            }
        }
    }

    private static void drawRing(Pen pen, Echo echo, double radius) {
        for (int i = 0; i < SEGMENTS; i++) {
            double from = 2 * Math.PI * i / SEGMENTS;
            double to = 2 * Math.PI * (i + 1) / SEGMENTS;
            pen.line(
                    echo.x + radius * Math.cos(from),
                    echo.y + radius * Math.sin(from),
                    echo.x + radius * Math.cos(to),
                    echo.y + radius * Math.sin(to));
        }
    }
}
