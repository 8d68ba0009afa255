package dev.hotcart.overhead;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.life.Respawned;

/** Fits a body to the floor plan when it starts a level, respawns, or is taken over from another provider. */
final class Arrival {
    private static final int WIDTH = 12;
    private static final int DEPTH = 8;

    private Arrival() {}

    static void register(Registry registry) {
        registry.system("takeOver", Phase.INPUT, world -> {
                    Store<OverheadMotion> movers = world.store(OverheadMotion.class);
                    for (int i = 0; i < movers.size(); i++) {
                        if (movers.at(i).nextTick != world.tick()) {
                            arrive(world, movers.entity(i));
                        }
                        movers.at(i).nextTick = world.tick() + 1;
                    }
                })
                .first();

        // Basics frees a body from the terrain that it starts in, so by then it must be a footprint.
        registry.on("shrink", LevelStarted.class, (world, started) -> arriveAll(world))
                .first();
        registry.on("start", LevelStarted.class, (world, started) -> arriveAll(world))
                .last()
                .after("basics.settleActors");
        registry.on("shrinkAgain", Respawned.class, (world, respawned) -> arrive(world, respawned.entity()))
                .first();
        registry.on("restart", Respawned.class, (world, respawned) -> arrive(world, respawned.entity()))
                .last()
                .after("basics.settleRespawned");
    }

    /** Makes a body a footprint, with its feet where they are. */
    static void fit(Body body) {
        body.halfWidth = WIDTH / 2.0;
        body.resize(DEPTH);
        body.angle = 0;
        body.support = Entity.NONE;
    }

    private static void arriveAll(World world) {
        Store<OverheadMotion> movers = world.store(OverheadMotion.class);
        for (int i = 0; i < movers.size(); i++) {
            arrive(world, movers.entity(i));
            movers.at(i).nextTick = world.tick();
        }
    }

    private static void arrive(World world, Entity entity) {
        OverheadMotion motion = world.find(entity, OverheadMotion.class);
        Body body = world.find(entity, Body.class);
        if (motion == null || body == null) {
            return;
        }
        fit(body);
        body.grounded = true;
        motion.sliding = false;
        motion.heading = Heading.of(body.facing);
        if (StateMachine.MOVEMENT.isIn(world, entity, "")) {
            StateMachine.MOVEMENT.request(world, entity, Step.GROUNDED);
        }
    }
}
