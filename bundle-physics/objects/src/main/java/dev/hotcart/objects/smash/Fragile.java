package dev.hotcart.objects.smash;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.life.Strikable;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Solid;

/** How saves of format 1 mark a monitor or a breakable. The first tick turns it into {@link Strikable}. */
public final class Fragile {
    double leastSpeed;
    boolean fromSide = true;
    boolean fromAbove = true;
    boolean fromBelow = true;
    Entity attacker = Entity.NONE;
    Direction blow = Direction.DOWN;

    public static void register(Registry registry) {
        registry.component(Fragile.class);
        registry.system(
                "readFragile", Phase.INPUT, Fragile.class, (world, entity, fragile) -> fragile.convert(world, entity));
    }

    private void convert(World world, Entity entity) {
        if (world.has(entity, Solid.class) && !world.has(entity, Strikable.class)) {
            Breakable.From from = fromSide ? Breakable.From.SIDE : Breakable.From.ABOVE;
            Breakable.weaken(world, entity, fromBelow ? Breakable.From.ANY : from, leastSpeed);
        }
        world.remove(entity, Fragile.class);
    }
}
