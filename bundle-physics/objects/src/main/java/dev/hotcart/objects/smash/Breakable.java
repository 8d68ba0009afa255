package dev.hotcart.objects.smash;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.Resistance;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.life.Strikable;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Shake;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Solid;
import dev.hotcart.objects.prop.Paving;

/** Cracked masonry that a blow breaks. A fast ball goes through it, and a falling one bounces off. */
public final class Breakable {
    private static final Property<From> FROM = Property.choice("from", From.ANY);
    private static final Property<Double> SPEED = Property.number("speed", 2);

    /** In pixels per tick. */
    private static final double BOUNCE = 3;

    /** The most bursts of rubble along each side. */
    private static final int BURSTS = 4;

    enum From {
        ANY,
        SIDE,
        ABOVE
    }

    public static void register(Registry registry) {
        registry.component(Breakable.class);
        registry.kind("breakable", Breakable::spawn).with(FROM, SPEED);
        Resistances.offer(registry, "breakable");
        registry.link("crumble", Damage.class, Breakable::crumble);
        registry.draw("breakables", (view, canvas) -> {
            World world = view.world();
            Store<Breakable> all = world.store(Breakable.class);
            for (int i = 0; i < all.size(); i++) {
                Paving.draw(world, canvas, world.get(all.entity(i), Body.class), "breakable", "idle", 0);
            }
        });
        registry.want(Sheets.tags("breakable", "idle"));
    }

    private static void spawn(World world, Spawn spawn) {
        world.add(spawn.entity(), Paving.body(spawn, Paving.TILE, Paving.TILE));
        world.add(spawn.entity(), new Breakable());
        world.add(spawn.entity(), new Solid());
        weaken(world, spawn.entity(), spawn.get(FROM), spawn.get(SPEED));
        world.add(spawn.entity(), new Signal()).active = true;
    }

    /** Makes a solid break at one blow from some sides. */
    static void weaken(World world, Entity entity, From from, double leastSpeed) {
        world.add(entity, Strikable.brittle());
        Resistances resistances = Resistances.of(world, entity);
        resistances.leastSpeed = leastSpeed;
        resistances.resists.addAll(Resistance.list(
                switch (from) {
                    case ANY -> "";
                    case SIDE -> "all from above, all from below";
                    case ABOVE -> "all from side, all from below";
                }));
    }

    private static void crumble(World world, Damage damage, Link.Next next) {
        Entity entity = damage.target;
        if (!world.has(entity, Breakable.class)) {
            next.pass();
            return;
        }
        Signal signal = world.get(entity, Signal.class);
        if (signal.complete) {
            damage.missed = true;
            return;
        }
        signal.complete = true;
        damage.landed = true;
        damage.rebounds = damage.direction == Direction.DOWN;
        damage.bounce = damage.bounce > 0 ? damage.bounce : BOUNCE;
        world.remove(entity, Breakable.class);
        world.remove(entity, Strikable.class);
        world.remove(entity, Solid.class);
        scatter(world, world.get(entity, Body.class));
    }

    private static void scatter(World world, Body box) {
        world.emit(SoundCue.at("break", box));
        world.emit(new Shake(2, 8));
        double across = Math.max(Paving.TILE, 2 * box.halfWidth / BURSTS);
        double down = Math.max(Paving.TILE, 2 * box.halfHeight / BURSTS);
        for (int column = 0; (column + 0.5) * across < 2 * box.halfWidth; column++) {
            for (int row = 0; (row + 0.5) * down < 2 * box.halfHeight; row++) {
                world.emit(new Burst("rubble", box.left() + (column + 0.5) * across, box.top() + (row + 0.5) * down));
            }
        }
    }
}
