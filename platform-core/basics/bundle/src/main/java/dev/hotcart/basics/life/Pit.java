package dev.hotcart.basics.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.contact.Crowd;
import dev.hotcart.basics.contact.Dying;
import dev.hotcart.basics.contact.Footprint;
import java.util.List;
import java.util.function.Function;

/** A box that kills whatever gets into it. The space below a level is one too. */
final class Pit {
    private static final String CAUSE = "pit";
    /** How far below everything a body's top must be, in pixels: enough to have left the picture. */
    private static final double MARGIN = 64;

    static void register(Registry registry, Crowd crowd) {
        registry.component(Pit.class);
        registry.kind("pit", (world, spawn) -> {
            Footprint.drawn(world, spawn, 16, 16);
            world.add(spawn.entity(), new Pit());
        });
        registry.system("pits", Phase.CONTACT, Pit.class, Body.class, (world, entity, pit, body) -> {
            List<Entity> victims = crowd.touching(world, body);
            for (int i = 0; i < victims.size(); i++) {
                world.emit(new Died(victims.get(i), CAUSE));
            }
        });
        Function<World, Double> brink = registry.perLevel(Pit::brink);
        registry.system("fallOutOfLevel", Phase.SETTLE, world -> {
            double depth = brink.apply(world);
            killBelow(world, world.store(Player.class), depth);
            killBelow(world, world.store(Weight.class), depth);
        });
    }

    private static double brink(Level level) {
        double lowest = level.bounds().bottom();
        for (MapObject object : level.objects()) {
            lowest = Math.max(lowest, object.bounds().bottom());
        }
        return lowest + MARGIN;
    }

    private static void killBelow(World world, Store<?> fallers, double depth) {
        Store<Body> bodies = world.store(Body.class);
        for (int i = 0; i < fallers.size(); i++) {
            Entity entity = fallers.entity(i);
            Body body = bodies.find(entity);
            if (body != null && body.top() > depth && !world.has(entity, Dying.class)) {
                world.emit(new Died(entity, CAUSE));
            }
        }
    }
}
