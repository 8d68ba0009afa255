package dev.hotcart.guards.hearing;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.signal.Noise;
import dev.hotcart.guards.space.Lengths;
import dev.hotcart.guards.space.Nearby;
import dev.hotcart.guards.space.Perspective;
import dev.hotcart.stealth.api.Acoustics;
import dev.hotcart.stealth.api.Ears;
import dev.hotcart.stealth.api.Heard;
import dev.hotcart.stealth.api.Muffler;
import java.util.ArrayList;
import java.util.List;

/** Delivers noises to {@link Ears}. */
public final class Hearing {
    private static final Property<Double> MUFFLING = Property.number("muffling", 0.35, 0, 1);
    private static final double DOOR_MUFFLING = 0.6;

    private final SoundPaths paths;
    private final Nearby listeners = new Nearby();

    /** The noises that wait to be heard. */
    static final class Hubbub {
        final List<Noise> noises = new ArrayList<>();
    }

    private Hearing(SoundPaths paths) {
        this.paths = paths;
    }

    public static void register(Registry registry) {
        SoundPaths paths =
                new SoundPaths(registry.tunable("wallMuffling", 0.75, 0, 1, "The share of a sound that a wall stops"));
        registry.provide(Acoustics.class, paths);
        registry.singleton(Hubbub.class, Scope.WORLD);
        registry.on("gatherNoise", Noise.class, (world, noise) -> {
            if (world.store(Ears.class).size() > 0) {
                world.singleton(Hubbub.class).noises.add(noise);
            }
        });
        registry.system("listen", Phase.SETTLE, new Hearing(paths)::listen);
        registry.trait("door", Muffler.class, (world, door) -> muffler(DOOR_MUFFLING));
        registry.kind("curtain", Hearing::spawnCurtain).with(MUFFLING);
        Footfall.register(registry);
        NoiseRings.register(registry);
        registry.component(Curtain.class);
        Perspective perspective = new Perspective();
        registry.draw("curtains", (view, canvas) -> Curtain.drawAll(view, canvas, perspective));
    }

    private static void spawnCurtain(World world, Spawn spawn) {
        Box drawn = spawn.object().bounds();
        double width = drawn.width() > 0 ? drawn.width() : Curtain.TILE;
        double height = drawn.height() > 0 ? drawn.height() : 3 * Curtain.TILE;
        world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), width, height));
        world.add(spawn.entity(), muffler(spawn.get(MUFFLING)));
        world.add(spawn.entity(), new Curtain());
    }

    private static Muffler muffler(double amount) {
        Muffler muffler = new Muffler();
        muffler.amount = amount;
        return muffler;
    }

    private void listen(World world) {
        List<Noise> noises = world.singleton(Hubbub.class).noises;
        if (noises.isEmpty()) {
            return;
        }
        Store<Ears> ears = world.store(Ears.class);
        double keenest = 0;
        for (int i = 0; i < ears.size(); i++) {
            keenest = Math.max(keenest, ears.at(i).keenness);
        }
        listeners.index(world, ears);
        paths.survey(world);
        for (int i = 0; i < noises.size(); i++) {
            Noise noise = noises.get(i);
            int count = listeners.find(noise.x(), noise.y(), noise.range() * keenest, noise.range() * keenest);
            for (int found = 0; found < count; found++) {
                deliver(world, noise, listeners.entity(found), listeners.body(found));
            }
        }
        noises.clear();
    }

    private void deliver(World world, Noise noise, Entity listener, Body body) {
        double range = noise.range() * world.get(listener, Ears.class).keenness;
        double distance = Lengths.between(body, noise.x(), noise.y());
        if (distance < range && !listener.equals(noise.source())) {
            double carried = range * paths.share(world, noise.x(), noise.y(), body.x, body.y);
            if (distance < carried) {
                world.emit(new Heard(listener, noise, 1 - distance / carried));
            }
        }
    }
}
