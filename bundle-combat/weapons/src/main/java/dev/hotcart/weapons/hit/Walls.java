package dev.hotcart.weapons.hit;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.terrain.Ray;
import dev.hotcart.basics.api.terrain.Terrain;
import java.util.function.BooleanSupplier;

/** Lets a wall shield a target from a swung weapon, in a level seen from above. From the side, a swing passes in front of walls. */
public final class Walls {
    private final BooleanSupplier throughWalls;
    private final Viewpoint viewpoint = new Viewpoint();
    private final Ray ray = new Ray();

    /** Marks a hitbox that its owner holds. */
    public static final class Swung {}

    Walls(Registry registry) {
        registry.component(Swung.class);
        throughWalls =
                registry.tunable("throughWalls", false, "Whether a swing hits through walls that are seen from above");
    }

    /** A target that is set in the wall, as a candle may be, is not behind it. */
    boolean shield(World world, Entity hitbox, Entity owner, Entity target) {
        Body from = world.find(owner, Body.class);
        if (from == null
                || !world.has(hitbox, Swung.class)
                || throughWalls.getAsBoolean()
                || !world.run(viewpoint.reset()).overhead) {
            return false;
        }
        Body to = world.get(target, Body.class);
        Terrain terrain = world.service(Terrain.class);
        ray.self = owner;
        ray.between(from.x, from.y, to.x, to.y);
        return terrain.cast(world, ray) && !ray.entity.equals(target) && !terrain.isBlocked(world, target, to);
    }
}
