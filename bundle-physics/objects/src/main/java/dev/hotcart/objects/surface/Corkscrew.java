package dev.hotcart.objects.surface;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.space.Trig;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.physics.api.Foothold;

/** A ribbon of track that winds once around a level axis. Its body is the box around it. */
public final class Corkscrew {
    private static final Property<Double> SPEED = Property.number("speed", 6);
    private static final int LENGTH = 416;
    private static final int HEIGHT = 112;

    /** How far in from an end it can be run on to, in pixels. It is more than the longest step. */
    private static final int MOUTH = 32;

    /** The frames of the {@code corkscrew} animation, which make one turn. */
    private static final int FRAMES = 8;

    /** The least speed that keeps a runner on it, in pixels per tick. */
    double speed;

    public static void register(Registry registry) {
        registry.component(Corkscrew.class);
        registry.kind("corkscrew", Corkscrew::spawn).with(SPEED);
        registry.link("corkscrew", Foothold.class, Corkscrew::offer);
        registry.link("twist", Pose.class, Corkscrew::pose).onlyWith(Player.class);
        registry.draw("corkscrews", Corkscrew::drawAll);
        registry.want(Sheets.tags("corkscrew", "far", "near"));
        registry.want(Sheets.playerTags("corkscrew"));
    }

    private static void spawn(World world, Spawn spawn) {
        world.add(spawn.entity(), new Corkscrew()).speed = spawn.get(SPEED);
        world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), LENGTH, HEIGHT));
    }

    private static void offer(World world, Foothold foothold, Link.Next next) {
        Entity support = world.get(foothold.entity, Body.class).support;
        Store<Corkscrew> all = world.store(Corkscrew.class);
        for (int i = 0; foothold.feet == Direction.DOWN && i < all.size(); i++) {
            Body track = world.get(all.entity(i), Body.class);
            boolean over = Math.abs(foothold.x - track.x) <= track.halfWidth;
            boolean fast = Math.abs(foothold.speed) >= all.at(i).speed;
            if (over && fast && (support.equals(all.entity(i)) || isEntering(foothold, track))) {
                // At the top the runner hangs under the ribbon.
                int rise =
                        Math.max(0, HEIGHT - Stature.of(world, foothold.entity).height());
                foothold.offer(floor(track, rise, foothold.x) - foothold.y, 0, all.entity(i));
            }
        }
        next.pass();
    }

    private static boolean isEntering(Foothold foothold, Body track) {
        double inside = foothold.speed > 0 ? foothold.x - track.left() : track.right() - foothold.x;
        return inside < MOUTH && Math.abs(foothold.y - track.bottom()) <= 1;
    }

    /** Where the bottom of a runner's box is at some x. The box stays upright, and only the picture turns. */
    private static int floor(Body track, int rise, double x) {
        return (int) Math.round(track.bottom() - rise * (1 - Trig.cos(2 * Math.PI * progress(track, x))) / 2);
    }

    private static double progress(Body track, double x) {
        return Math.max(0, Math.min(1, (x - track.left()) / LENGTH));
    }

    private static void pose(World world, Pose pose, Link.Next next) {
        Body body = world.has(pose.entity, Player.class) ? world.find(pose.entity, Body.class) : null;
        if (body == null
                || !body.grounded
                || body.stance == Stance.ROLLING
                || !world.has(body.support, Corkscrew.class)) {
            next.pass();
            return;
        }
        pose.animation = "corkscrew";
        pose.frame = (int) Math.round(FRAMES * progress(world.get(body.support, Body.class), body.x)) % FRAMES;
    }

    /** The ribbon passes behind the runner on the left half, and in front on the right. */
    private static void drawAll(View view, Canvas canvas) {
        World world = view.world();
        Sheets sheets = world.service(Sheets.class);
        Store<Corkscrew> all = world.store(Corkscrew.class);
        for (int i = 0; i < all.size(); i++) {
            Body body = world.get(all.entity(i), Body.class);
            sheets.draw(canvas.world(Layers.PROPS), "corkscrew", "far", 0, body.x, body.bottom(), Facing.RIGHT);
            sheets.draw(canvas.world(Layers.PLAYER + 1), "corkscrew", "near", 0, body.x, body.bottom(), Facing.RIGHT);
        }
    }
}
