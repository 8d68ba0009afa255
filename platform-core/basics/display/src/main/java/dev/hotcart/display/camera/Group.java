package dev.hotcart.display.camera;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.LeftBehind;
import dev.hotcart.basics.api.life.Party;
import dev.hotcart.basics.api.show.Framing;
import java.util.function.DoubleSupplier;

/** Frames several players at once: it centres on them, and zooms out as they part. The dead and those left behind do not count. */
final class Group {
    /** The room around the outermost players, as a share of the picture at a zoom of 1. */
    private static final double MARGIN = 1.0 / 6;

    private final Follow follow;
    private final DoubleSupplier leastZoom;

    Group(Registry registry, Follow follow) {
        this.follow = follow;
        leastZoom = registry.tunable(
                "cameraGroupZoom",
                0.5,
                Framing.LEAST_ZOOM,
                Framing.MOST_ZOOM,
                "How far the camera zooms out to show several players");
    }

    static boolean counts(World world, Entity player) {
        return Party.isAlive(world, player) && !world.has(player, LeftBehind.class);
    }

    /** The first player who counts, or else the first player. */
    static Entity leader(World world) {
        for (int seat = 1; seat <= world.seating().seats(); seat++) {
            if (counts(world, Player.at(world, seat))) {
                return Player.at(world, seat);
            }
        }
        return Player.in(world);
    }

    /** The zone of a target. A player's holds only while the others are in it too, since it would hide them. */
    static Entity zoneOf(World world, Entity target, Body body) {
        Entity zone = CameraZone.around(world, body);
        Store<Player> players = world.store(Player.class);
        for (int i = 0; isLedBy(world, target) && i < players.size(); i++) {
            Entity other = players.entity(i);
            if (counts(world, other)
                    && !CameraZone.around(world, world.get(other, Body.class)).equals(zone)) {
                return Entity.NONE;
            }
        }
        return zone;
    }

    private static boolean isLedBy(World world, Entity target) {
        return world.seating().isShared() && world.store(Player.class).size() > 1 && counts(world, target);
    }

    void frame(World world, Framing framing, Link.Next next) {
        if (!isLedBy(world, framing.target)) {
            next.pass();
            return;
        }
        double left = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double top = Double.POSITIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        Store<Player> players = world.store(Player.class);
        for (int i = 0; i < players.size(); i++) {
            if (counts(world, players.entity(i))) {
                Body body = world.get(players.entity(i), Body.class);
                left = Math.min(left, body.x);
                right = Math.max(right, body.x);
                top = Math.min(top, body.top());
                bottom = Math.max(bottom, body.bottom());
            }
        }
        Box level = world.level().bounds();
        double fit = Math.min(
                fit(framing.pictureWidth, right - left, level.width()),
                fit(framing.pictureHeight, bottom - top, level.height()));
        framing.zoom = Math.min(framing.zoom, Math.max(fit, leastZoom.getAsDouble()));
        framing.x = centre(framing.x, left, right, framing.width, framing.cut);
        framing.y = centre(framing.y, top, bottom, framing.height, framing.cut);
    }

    private static double fit(int picture, double span, double level) {
        return picture / Math.min(level, span + 2 * MARGIN * picture);
    }

    /** It glides, but never so slowly that somebody who could be shown is not. */
    private double centre(double now, double start, double end, int shown, boolean cut) {
        double middle = (start + end) / 2;
        double slack = cut ? 0 : Math.max(0, (shown * (1 - MARGIN) - (end - start)) / 2);
        return Math.max(middle - slack, Math.min(middle + slack, follow.approach(now, middle)));
    }
}
