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
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Dying;
import java.util.function.Function;

/** Kills the players and the things with weight that fall out of the bottom of a level. */
final class FallingOut {
    /** How far below everything a body's top must be, in pixels: enough to have left the picture. */
    private static final double MARGIN = 64;

    private FallingOut() {}

    static void register(Registry registry) {
        Function<World, Double> brink = registry.perLevel(FallingOut::brink);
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
                world.emit(new Died(entity, DamageTypes.PIT));
            }
        }
    }
}
