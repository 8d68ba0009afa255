package dev.hotcart.objects.ring;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.signal.Tally;
import dev.hotcart.objects.prop.Touch;
import dev.hotcart.physics.api.Magnet;
import dev.hotcart.physics.api.PowerUp;
import dev.hotcart.physics.api.Rings;
import java.util.function.Function;
import java.util.function.IntSupplier;

/** Registers rings, and counts those that a player touches or is given. */
public final class Collecting {
    /** Half the side of the box in which a magnet catches rings, in pixels. */
    private static final int MAGNET_REACH = 64;

    private final Magnet magnet = new Magnet();

    private Collecting() {}

    public static void register(Registry registry) {
        IntSupplier gift = registry.tunable("monitorRings", 10, 1, 999, "How many rings a monitor of rings gives");
        Function<World, Boolean> hasRings = registry.perLevel(level ->
                level.objects().stream().anyMatch(object -> object.type().equalsIgnoreCase(Ring.KIND)));
        registry.component(Ring.class);
        registry.kind(Ring.KIND, Ring::spawn);
        Scattering.register(registry, new Flight(registry));
        registry.system("collectRings", Phase.CONTACT, Rings.class, Body.class, new Collecting()::collect);
        registry.on("giveRings", PowerUp.class, (world, powerUp) -> {
            Rings rings = world.find(powerUp.entity(), Rings.class);
            if (rings != null && powerUp.name().equals("rings")) {
                rings.count += gift.getAsInt();
                world.emit(SoundCue.at("ring", world.get(powerUp.entity(), Body.class)));
            }
        });
        registry.on("startWithNoRings", Respawned.class, (world, respawned) -> {
            Rings rings = world.find(respawned.entity(), Rings.class);
            if (rings != null) {
                rings.count = 0;
            }
        });
        registry.link("ringCount", Hud.class, (world, hud, next) -> {
            Rings rings = world.find(hud.player(world), Rings.class);
            if (rings != null && (rings.count > 0 || hasRings.apply(world))) {
                hud.entries().add(new Hud.Counter("rings", "ring", "still", rings.count).briefly(true));
            }
            next.pass();
        });
        registry.link("tallyRings", Tally.class, (world, tally, next) -> {
            if (hasRings.apply(world)) {
                tally.add("rings", "ring", "still", carried(world), 0);
            }
            next.pass();
        });
        registry.want(Sheets.tags("ring", "idle", "still"));
    }

    private static int carried(World world) {
        Store<Rings> purses = world.store(Rings.class);
        int count = 0;
        for (int i = 0; i < purses.size(); i++) {
            count += purses.at(i).count;
        }
        return count;
    }

    private void collect(World world, Entity player, Rings carried, Body body) {
        if (!Touch.isAlive(world, player) || world.has(player, Scattering.Fumbling.class)) {
            return;
        }
        boolean attracts = world.run(magnet.of(player)).attracts;
        Store<Ring> rings = world.store(Ring.class);
        Store<Body> bodies = world.store(Body.class);
        for (int i = 0; i < rings.size(); i++) {
            Body place = bodies.find(rings.entity(i));
            if (place == null) {
                continue;
            }
            if (Touch.reaches(body, Stature.of(world, player), place, Ring.REACH, Ring.REACH)) {
                carried.count++;
                world.despawn(rings.entity(i));
                world.emit(SoundCue.at("ring", place));
                world.emit(new Burst("ring-glint", place.x, place.y));
            } else if (attracts && rings.at(i).stage != Ring.Stage.HOMING && isNear(body, place)) {
                rings.at(i).stage = Ring.Stage.HOMING;
                rings.at(i).magnet = player;
            }
        }
    }

    private static boolean isNear(Body player, Body ring) {
        return Math.max(Math.abs(player.x - ring.x), Math.abs(player.y - ring.y)) < MAGNET_REACH + Ring.REACH;
    }
}
