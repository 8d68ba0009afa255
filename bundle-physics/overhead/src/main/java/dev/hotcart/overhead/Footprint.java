package dev.hotcart.overhead;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.life.Respawned;

/** The body of a walker who is seen from above. */
final class Footprint {

    private Footprint() {}

    /** Basics frees a body from the terrain that it starts in, so by then it must be a footprint. */
    static void register(Registry registry) {
        registry.on("shrink", LevelStarted.class, (world, started) -> {
                    Store<OverheadMotion> walkers = world.store(OverheadMotion.class);
                    for (int i = 0; i < walkers.size(); i++) {
                        shrink(world, walkers.entity(i));
                    }
                })
                .first();
        registry.on("shrinkAgain", Respawned.class, (world, respawned) -> shrink(world, respawned.entity()))
                .first();
    }

    /** Makes a body a footprint, with its feet where they are. */
    static void fit(Body body, Stature size) {
        body.halfWidth = size.footprintWidth() / 2.0;
        body.resize(size.footprintDepth());
        body.angle = 0;
        body.support = Entity.NONE;
    }

    private static void shrink(World world, Entity entity) {
        Body body = world.find(entity, Body.class);
        if (body != null && world.has(entity, OverheadMotion.class)) {
            fit(body, Stature.of(world, entity));
        }
    }
}
