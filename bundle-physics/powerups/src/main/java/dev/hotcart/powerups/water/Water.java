package dev.hotcart.powerups.water;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Link;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Personal;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Fall;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.life.Recoil;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.life.Surroundings;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.physics.api.Gait;
import dev.hotcart.physics.api.Submerged;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;

/** Notices players, and bodies with weight, going in and out of pools. Its ability, {@code water}, makes movement there slow and floaty. */
public final class Water {
    /** A body that comes out rising faster than this, in pixels per tick, gets no boost. */
    private static final double BOOSTED_UP_TO = -4;

    private static final double FASTEST_EXIT = -16;

    /** Momentum's speeds are whole numbers of this many parts of a pixel. */
    private static final double PARTS = 256;

    private final DoubleSupplier pace;
    private final DoubleSupplier gravity;
    private final DoubleSupplier jump;
    private final DoubleSupplier bounce;

    private final BooleanSupplier slowsAll;

    private Water(Registry registry) {
        slowsAll = registry.tunable("waterSlowsAll", true, "Whether water acts on more than players");
        pace = registry.tunable(
                "waterPace", 0.5, 0.05, 4, "Speeds, grip and knock-back under water, times the dry ones");
        gravity = registry.tunable("waterGravity", 2.0 / 7, 0.02, 4, "Gravity under water, times the dry one");
        jump = registry.tunable("waterJump", 7.0 / 13, 0, 4, "Jump speed under water, times the dry one");
        bounce = registry.tunable("waterBounce", 8.0 / 15, 0, 4, "The bubble shield's bounce under water, likewise");
    }

    /** The pool that a submerged body was last in. */
    static final class Immersion {
        Entity pool = Entity.NONE;
    }

    /** A body went in or came out, through the surface or else by a side or the bottom. */
    record Crossed(Entity entity, boolean inward, boolean bySurface) implements Personal {
        @Override
        public Entity subject() {
            return entity;
        }
    }

    public static void register(Registry registry) {
        Water water = new Water(registry);
        Pool.register(registry);
        registry.component(Immersion.class);
        registry.alias("underwater", (world, entity) -> world.has(entity, Submerged.class));
        registry.system(
                        "immerse",
                        Phase.CONTACT,
                        Player.class,
                        Body.class,
                        (world, entity, player, body) -> immerse(world, entity, body))
                .first();
        registry.system("immerseOthers", Phase.CONTACT, water::immerseOthers).first();
        registry.on("startWet", LevelStarted.class, (world, started) -> water.placeAll(world))
                .last();
        registry.on("restartWet", Respawned.class, (world, respawned) -> place(world, respawned.entity()));

        Parts ability = registry.ability("water");
        ability.link("wade", Gait.class, water::wade).last();
        ability.link("buoy", Fall.class, water::buoy).onlyWith(Submerged.class);
        ability.link("cushion", Recoil.class, water::cushion);
        ability.on("cross", Crossed.class, Water::cross);
    }

    private void placeAll(World world) {
        world.store(Player.class).forEach((player, marker) -> place(world, player));
        Store<Weight> others = world.store(Weight.class);
        for (int i = 0; i < others.size() && slowsAll.getAsBoolean(); i++) {
            place(world, others.entity(i));
        }
    }

    private void immerseOthers(World world) {
        if (world.store(Pool.class).size() == 0 || !slowsAll.getAsBoolean()) {
            return;
        }
        Store<Weight> others = world.store(Weight.class);
        for (int i = 0; i < others.size(); i++) {
            Body body = world.find(others.entity(i), Body.class);
            if (body != null && !world.has(others.entity(i), Player.class)) {
                immerse(world, others.entity(i), body);
            }
        }
    }

    private static Entity poolAround(World world, Entity entity, Body body) {
        return Surroundings.actOn(world, entity, Surroundings.WATER) ? Pool.at(world, body.x, body.y) : Entity.NONE;
    }

    private void buoy(World world, Fall fall, Link.Next next) {
        if (world.has(fall.entity, Submerged.class) && slowsAll.getAsBoolean()) {
            fall.gravity *= gravity.getAsDouble();
            fall.fallLimit *= pace.getAsDouble();
            fall.pace *= pace.getAsDouble();
        }
        next.pass();
    }

    /** A body that starts in water, or out of it, has crossed nothing. */
    private static void place(World world, Entity entity) {
        Body body = world.find(entity, Body.class);
        if (body != null) {
            mark(world, entity, poolAround(world, entity, body));
        }
    }

    private static void mark(World world, Entity entity, Entity pool) {
        if (pool.equals(Entity.NONE)) {
            world.remove(entity, Immersion.class);
            world.remove(entity, Submerged.class);
        } else {
            world.add(entity, new Immersion()).pool = pool;
            world.add(entity, new Submerged());
        }
    }

    private static void immerse(World world, Entity entity, Body body) {
        Immersion immersion = world.find(entity, Immersion.class);
        Entity before = immersion == null ? Entity.NONE : immersion.pool;
        Entity now = poolAround(world, entity, body);
        boolean inward = before.equals(Entity.NONE);
        if (now.equals(before)
                || (inward && isJumpingFromShallows(body, curl(world, entity), world.get(now, Body.class)))) {
            return;
        }
        mark(world, entity, now);
        Body pool = world.find(inward ? now : before, Body.class);
        if (pool != null && (inward || now.equals(Entity.NONE))) {
            boolean bySurface = Math.floor(inward ? body.lastY - curl(world, entity) : body.y) <= pool.top();
            world.emit(new Crossed(entity, inward, bySurface));
            if (bySurface && !body.grounded) {
                world.emit(SoundCue.at("splash", body));
                world.emit(new Burst("splash", body.x, pool.top()));
            }
        }
    }

    /** How far curling into a ball lowers the centre, in pixels. */
    private static double curl(World world, Entity entity) {
        Stature size = Stature.of(world, entity);
        return (size.height() - size.lowHeight()) / 2.0;
    }

    /** Curling up for a jump can dip the centre under for a tick, which would take most of the jump away. */
    private static boolean isJumpingFromShallows(Body body, double curl, Body pool) {
        return !body.grounded && body.vy < 0 && Math.floor(body.y - curl) <= pool.top();
    }

    /** It changes the velocity directly, since an impulse would end a jump and change the speed along the ground. */
    private static void cross(World world, Crossed crossed) {
        Body body = world.get(crossed.entity(), Body.class);
        if (crossed.inward()) {
            body.vx = Math.floor(body.vx * PARTS / 2) / PARTS;
            body.vy = Math.floor(body.vy * PARTS / 4) / PARTS;
        } else if (crossed.bySurface()) {
            body.vy = Math.max(FASTEST_EXIT, body.vy >= BOOSTED_UP_TO ? 2 * body.vy : body.vy);
        }
    }

    /** Under water it answers, so whatever is ordered after it has no effect there. */
    private void wade(World world, Gait gait, Link.Next next) {
        if (!world.has(gait.entity, Submerged.class)) {
            next.pass();
            return;
        }
        double share = pace.getAsDouble();
        gait.topSpeed *= share;
        gait.acceleration *= share;
        gait.braking *= share;
        gait.friction *= share;
        gait.jumpCutSpeed *= share;
        gait.gravity *= gravity.getAsDouble();
        gait.fallGravity *= gravity.getAsDouble();
        gait.jumpSpeed *= jump.getAsDouble();
        gait.bounce *= bounce.getAsDouble();
    }

    private void cushion(World world, Recoil recoil, Link.Next next) {
        if (world.has(recoil.entity, Submerged.class)) {
            recoil.vx *= pace.getAsDouble();
            recoil.vy *= pace.getAsDouble();
        }
        next.pass();
    }
}
