package dev.hotcart.cli.play;

import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.script.Gauge;
import java.util.ArrayList;
import java.util.List;

/**
 * Replays the player's latest few seconds of movement under the present code and tunables, and draws the old and the
 * new path together. Time spent standing still, as while editing code, does not count among those seconds.
 */
final class Comparison {
    static final int OLD_COLOUR = 0xFFFF5A78;
    static final int NEW_COLOUR = 0xFF5AFFDC;

    private static final int SHADOW = 0xFF181425;
    private static final int REPLAYED_TICKS = 4 * World.TICKS_PER_SECOND;
    private static final int LINGER_STEPS = 6 * World.TICKS_PER_SECOND;

    /** One more than history's minute, so that any tick it can reach is here. */
    private static final int KEPT_TICKS = 62 * World.TICKS_PER_SECOND;

    private static final int LAYER = 50_000;

    private final Game game;
    private final Gauge x;
    private final Gauge y;

    /** Where the player was after each recent tick, by tick modulo the length. */
    private final double[] trailX = new double[KEPT_TICKS];

    private final double[] trailY = new double[KEPT_TICKS];
    private final List<Point> oldPath = new ArrayList<>();
    private final List<Point> newPath = new ArrayList<>();
    private long until;
    private boolean replaying;
    private int linger;

    private record Point(double x, double y) {}

    Comparison(Engine engine) {
        this.game = engine.game();
        this.x = new Gauge(game, "player", "x");
        this.y = new Gauge(game, "player", "y");
        follow();
    }

    /** Notes where the player is. Call it after each step. */
    void follow() {
        trailX[slot(tick())] = x.read();
        trailY[slot(tick())] = y.read();
        if (linger > 0 && !game.view().isPaused() && --linger == 0) {
            clear();
        }
    }

    void begin() {
        long earliest = tick() - Math.min(game.timeline().reach(), KEPT_TICKS - 1);
        until = tick();
        while (until > earliest && at(until).equals(at(until - 1))) {
            until--;
        }
        if (until == earliest) {
            throw new Problem("there is nothing to replay: the player has not moved in the last minute");
        }
        clear();
        game.guard(() -> game.time().rewind(tick() - Math.max(earliest, until - REPLAYED_TICKS)));
        for (long tick = tick(); tick <= until; tick++) {
            oldPath.add(at(tick));
        }
        // The new path may well take longer than the old one did.
        until += World.TICKS_PER_SECOND;
        replaying = true;
    }

    boolean isReplaying() {
        return replaying;
    }

    /** Replays a tick or, once past the movement, all the rest at once. */
    void step() {
        game.time().replay(1);
        follow();
        newPath.add(at(tick()));
        while (tick() >= until && game.timeline().hasFuture()) {
            game.time().replay(1);
            follow();
        }
        game.runView();
        replaying = game.timeline().hasFuture();
        linger = replaying ? 0 : LINGER_STEPS;
    }

    void clear() {
        replaying = false;
        oldPath.clear();
        newPath.clear();
    }

    void draw(Canvas canvas) {
        draw(canvas, oldPath, OLD_COLOUR);
        draw(canvas, newPath, NEW_COLOUR);
    }

    /** Two pixels thick and with a shadow, to stand out from any art. */
    private static void draw(Canvas canvas, List<Point> path, int colour) {
        trace(canvas.world(LAYER).tint(SHADOW), path, 1, 2);
        trace(canvas.world(LAYER).tint(colour), path, 0, 0);
        trace(canvas.world(LAYER).tint(colour), path, 1, 0);
        trace(canvas.world(LAYER).tint(colour), path, 0, 1);
    }

    private static void trace(Pen pen, List<Point> path, int right, int down) {
        for (int i = 1; i < path.size(); i++) {
            Point from = path.get(i - 1);
            Point to = path.get(i);
            pen.line(from.x() + right, from.y() + down, to.x() + right, to.y() + down);
        }
    }

    private Point at(long tick) {
        return new Point(trailX[slot(tick)], trailY[slot(tick)]);
    }

    private static int slot(long tick) {
        return Math.floorMod(tick, KEPT_TICKS);
    }

    private long tick() {
        return game.simulation().world().tick();
    }
}
