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

/** The view's memory of recent noises: a wave out to each one's range, and ripples to whoever heard it. */
final class NoiseRings {
    private static final int TICKS = 30;

    /** A ring spreads for this share of its life, then stands at its range and fades. */
    private static final double SPREADING = 0.4;

    /** A ring that falls short of some ears by less than this many pixels is shown. */
    private static final int NEAR_MISS = 256;

    private static final int MOST = 64;
    private static final int NOISE = 0xFFFAF0;
    private static final int HEARD = 0xF2B93C;
    private static final double FRONT = 0.16;

    /** A noise of this range, in pixels, has one more ripple. */
    private static final int LOUD = 128;

    /** Ripples stop this many pixels short of whoever heard them. */
    private static final int EAR = 22;

    final List<Echo> echoes = new ArrayList<>();
    int cuts;

    /** A noise or, if it has a listener, the hearing of one. */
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
                drawHeard(pen, echo, listener, life);
            } else if (echo.listener.equals(Entity.NONE)) {
                drawNoise(pen, echo, life);
            }
        }
    }

    /** Ripples on each side of the source, and one soft wave that runs out to the range. */
    private static void drawNoise(Pen pen, Echo echo, double life) {
        double toGo = Math.max(0, 1 - life / SPREADING);
        double radius = echo.range * (1 - toGo * toGo);
        Waves.front(pen, echo.x, echo.y, radius, Colours.faded(NOISE, FRONT * (1 - life)));
        int ripples = echo.range < LOUD ? 2 : 3;
        Waves.ripples(pen, echo.x, echo.y, 0, 10 + 10 * life, ripples, Colours.faded(NOISE, 1 - life));
        Waves.ripples(pen, echo.x, echo.y, Math.PI, 10 + 10 * life, ripples, Colours.faded(NOISE, 1 - life));
    }

    /** Ripples that fly from the source to the listener's head. */
    private static void drawHeard(Pen pen, Echo echo, Body listener, double life) {
        double dx = listener.x - echo.x;
        double dy = listener.y - listener.halfHeight / 2 - echo.y;
        double angle = Math.atan2(dy, dx);
        double flown = Math.max(0, Math.hypot(dx, dy) - EAR) * Math.min(1, 1.5 * life);
        int tint = Colours.faded(HEARD, 3 * (1 - life));
        Waves.ripples(pen, echo.x + flown * Math.cos(angle), echo.y + flown * Math.sin(angle), angle, 4, 3, tint);
    }
}
