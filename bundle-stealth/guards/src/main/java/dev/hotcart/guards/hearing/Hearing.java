package dev.hotcart.guards.hearing;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Named;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.signal.Noise;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.basics.api.space.Space;
import dev.hotcart.stealth.api.Acoustics;
import dev.hotcart.stealth.api.Ears;
import dev.hotcart.stealth.api.Heard;
import java.util.ArrayList;
import java.util.List;

/** Delivers noises to {@link Ears}. */
public final class Hearing {
    private final List<Entity> listeners = new ArrayList<>();

    /** The noises that wait to be heard. */
    @Named("hubbub")
    static final class PendingNoises {
        final List<Noise> noises = new ArrayList<>();
    }

    private Hearing() {}

    public static void register(Registry registry) {

        registry.singleton(PendingNoises.class, Scope.WORLD);
        registry.on("gatherNoise", Noise.class, (world, noise) -> {
            if (world.store(Ears.class).size() > 0) {
                world.singleton(PendingNoises.class).noises.add(noise);
            }
        });
        registry.system("listen", Phase.SETTLE, new Hearing()::listen);

        Footfall.register(registry);
        NoiseRings.register(registry);
    }

    private void listen(World world) {
        List<Noise> noises = world.singleton(PendingNoises.class).noises;
        if (noises.isEmpty()) {
            return;
        }
        Store<Ears> ears = world.store(Ears.class);
        double keenest = 0;
        for (int i = 0; i < ears.size(); i++) {
            keenest = Math.max(keenest, ears.at(i).keenness);
        }
        Space space = world.service(Space.class).snapshot();
        for (int i = 0; i < noises.size(); i++) {
            Noise noise = noises.get(i);
            space.inCircle(world, Ears.class, noise.x(), noise.y(), noise.range() * keenest, listeners);
            for (int found = 0; found < listeners.size(); found++) {
                deliver(world, noise, listeners.get(found), world.get(listeners.get(found), Body.class));
            }
        }
        noises.clear();
    }

    private void deliver(World world, Noise noise, Entity listener, Body body) {
        double range = noise.range() * world.get(listener, Ears.class).keenness;
        double distance = Lengths.between(body, noise.x(), noise.y());
        if (distance < range && !listener.equals(noise.source())) {
            double muffling = world.service(Acoustics.class).muffling(world, noise.x(), noise.y(), body.x, body.y);
            double carried = range * (1 - muffling);
            if (distance < carried) {
                world.emit(new Heard(listener, noise, 1 - distance / carried));
            }
        }
    }
}
