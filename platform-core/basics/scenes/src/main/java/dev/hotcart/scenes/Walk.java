package dev.hotcart.scenes;

import dev.hotcart.api.Entity;
import dev.hotcart.api.MapCrossed;
import dev.hotcart.api.Named;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Data;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.life.Dying;
import dev.hotcart.basics.api.scene.SceneStep;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Terrain;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The word {@code walk}, and a body on its way. The scene moves it itself, so it is the same under every provider. */
@Named("sceneWalk")
final class Walk {
    private static final String OWNER = "sceneWalk";
    private static final int RANK = (Claim.HOLD + Claim.FORCE) / 2;
    private static final double SPEED = 1.25;
    private static final double GRAVITY = 0.25;
    private static final double FALL_LIMIT = 6;

    /** How far short of somebody else a walker stops, in pixels. */
    private static final double GAP = 6;

    /** For how many ticks it may get no nearer, as behind a door that is opening, before it is put at its goal. */
    private static final int PATIENCE = 45;

    private static final double NEAR = 1e-6;

    /** Where its feet are going. */
    double x;

    double y;

    /** Whether the goal is a place that the designer chose, and so a safe one to be put in. */
    boolean placed;

    double speed;
    double falling;
    String animation = "";
    int stalled;
    boolean arrived;

    /** The way that it looks on arrival: -1, 1, or 0 for the way that it went. */
    int looks;

    private record Errand(Data walker, Data to, double by, double speed, String animation, boolean meanwhile) {}

    static void register(Registry registry) {
        registry.component(Walk.class);
        SceneStep.define(
                registry, "walk", List.of("to", "by", "speed", "animation", "meanwhile"), Walk::read, Walk::play);
        Claim claim = new Claim();
        registry.system("walkInScene", Phase.MOVE, Walk.class, Body.class, (world, entity, walk, body) -> {
            if (world.has(entity, Dying.class)) {
                walk.arrived = true;
            } else if (!walk.arrived && world.run(claim.of(entity)).isOwnedBy(OWNER)) {
                walk.stride(world, entity, body);
            } else if (!walk.arrived && ++walk.stalled > PATIENCE) {
                walk.arrived = true;
            }
            if (walk.arrived) {
                world.remove(entity, Walk.class);
            }
        });
        registry.on("walkOnAcross", MapCrossed.class, (world, crossed) -> {
            Walk walk = world.find(crossed.entity(), Walk.class);
            if (walk != null) {
                walk.x += crossed.dx();
                walk.y += crossed.dy();
            }
        });
        registry.link("walkInScene", Claim.class, (world, asked, next) -> {
                    if (underWay(world, asked.entity) != null) {
                        asked.takeMotion(OWNER, RANK);
                    }
                    next.pass();
                })
                .onlyWith(Walk.class);
        registry.link("walkInScene", Pose.class, (world, pose, next) -> {
                    Walk walk = underWay(world, pose.entity);
                    if (walk == null || walk.animation.isEmpty()) {
                        next.pass();
                    } else {
                        pose.animation = walk.animation;
                    }
                })
                .onlyWith(Walk.class);
    }

    private static @Nullable Walk underWay(World world, Entity entity) {
        Walk walk = world.find(entity, Walk.class);
        return walk == null || walk.arrived ? null : walk;
    }

    private static Errand read(World world, Data value, Data data) {
        Data to = data.get("to");
        if (to.isPresent() == data.get("by").isPresent()) {
            throw value.problem("say where, with either to = \"NAME\" or by = PIXELS");
        }
        return new Errand(
                Effects.name(value),
                to.isPresent() ? Effects.name(to) : to,
                data.get("by").within(-Move.FURTHEST, Move.FURTHEST).number(0),
                data.get("speed").within(0.1, 32).number(SPEED),
                data.get("animation").text("").strip(),
                data.get("meanwhile").flag(false));
    }

    private static SceneStep.Outcome play(World world, SceneStep step, Errand errand) {
        Entity walker = Places.first(world, step, errand.walker);
        if (step.ticks == 0 && !setOff(world, step, walker, errand)) {
            return SceneStep.Outcome.FAILED;
        }
        Walk walk = underWay(world, walker);
        if (walk != null && step.skipping) {
            walk.finish(world, walker);
        }
        return Effects.doneIf(walk == null || walk.arrived || errand.meanwhile);
    }

    private static boolean setOff(World world, SceneStep step, Entity walker, Errand errand) {
        Body body = world.find(walker, Body.class);
        if (body == null && world.exists(walker)) {
            throw errand.walker.problem("\"" + errand.walker.text() + "\" has no body, so it cannot walk");
        }
        Entity target = errand.to.isPresent() ? Places.first(world, step, errand.to) : walker;
        Body goal = Places.of(world, target);
        if (body == null || goal == null) {
            return false;
        }
        Walk walk = world.add(walker, new Walk());
        walk.placed = errand.to.isPresent();
        walk.x = goal.x + errand.by;
        walk.y = goal.bottom();
        if (walk.placed && world.has(target, Sprite.class) && !target.equals(walker)) {
            walk.looks = body.facing.towards(goal.x - body.x).sign();
            walk.x -= walk.looks * (goal.halfWidth + body.halfWidth + GAP);
        }
        walk.speed = errand.speed;
        walk.animation = errand.animation.isEmpty() ? walk.usualAnimation(world, walker, body) : errand.animation;
        return true;
    }

    private String usualAnimation(World world, Entity walker, Body body) {
        double down = y - body.bottom();
        boolean upright = new Viewpoint().isOverhead(world) && Math.abs(down) > Math.abs(x - body.x);
        String way = down > 0 ? "walkDown" : "walkUp";
        Sprite sprite = world.find(walker, Sprite.class);
        return Stream.of(upright ? way : "walk", "walk", "run")
                .filter(tag -> sprite != null && world.service(Sheets.class).has(sprite.qualifiedSheet(), tag))
                .findFirst()
                .orElse("");
    }

    /** Brings everybody who is on their way to where they would have come. */
    static void hurry(World world) {
        world.store(Walk.class).forEach((entity, walk) -> walk.finish(world, entity));
    }

    private void finish(World world, Entity entity) {
        Body body = world.find(entity, Body.class);
        if (body != null && !arrived) {
            while (!arrived) {
                stride(world, entity, body);
            }
            body.teleport(body.x, body.y);
        }
    }

    private void stride(World world, Entity entity, Body body) {
        boolean overhead = new Viewpoint().isOverhead(world);
        double before = distance(body, overhead);
        double share = before <= speed ? 1 : speed / before;
        body.vx = (x - body.x) * share;
        falling = body.grounded ? GRAVITY : Math.min(FALL_LIMIT, falling + GRAVITY);
        body.vy = overhead ? (y - body.bottom()) * share : falling;
        body.facing = body.facing.towards(body.vx);
        Move move = new Move().of(entity, body.vx, body.vy);
        move.followsSlopes = !overhead;
        move.dropsThrough = overhead;
        world.service(Terrain.class).move(world, move);
        body.grounded |= overhead;
        body.vy = body.grounded && !overhead ? 0 : body.vy;

        double left = distance(body, overhead);
        stalled += before - left < speed / 8 ? 1 : 0;
        if (left > NEAR && stalled > PATIENCE && placed) {
            body.teleport(x, y - body.halfHeight);
        }
        if (left <= NEAR || stalled > PATIENCE) {
            arrived = true;
            body.vx = 0;
            body.vy = overhead ? 0 : body.vy;
            body.facing = body.facing.towards(looks);
            world.emit(Impulse.setX(entity, 0));
        }
    }

    private double distance(Body body, boolean overhead) {
        return overhead ? StrictMath.hypot(x - body.x, y - body.bottom()) : Math.abs(x - body.x);
    }
}
