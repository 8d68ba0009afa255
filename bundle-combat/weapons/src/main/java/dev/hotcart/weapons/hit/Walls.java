package dev.hotcart.weapons.hit;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.basics.api.terrain.Ray;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.combat.api.Hitbox;
import java.util.function.BooleanSupplier;

/** Lets a wall shield a target: from a weapon whose file says so, and from any swing in a level seen from above. */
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

    /** Whether a wall is between a hitbox's entity and the area in which a target can be hit. */
    boolean shield(World world, Entity weapon, Entity target, Body area) {
        Hitbox hitbox = world.get(weapon, Hitbox.class);
        boolean stopped = hitbox.stoppedByWalls || isSwungOnAFloorPlan(world, weapon, target);
        return stopped && isCutOff(world, hitbox, world.get(weapon, Body.class), target, area);
    }

    /** A target that is set in the wall, as a candle may be, is not behind it. */
    private boolean isSwungOnAFloorPlan(World world, Entity weapon, Entity target) {
        return world.has(weapon, Swung.class)
                && !throughWalls.getAsBoolean()
                && viewpoint.isOverhead(world)
                && !world.service(Terrain.class).isBlocked(world, target, world.get(target, Body.class));
    }

    /** Looks from the hand, or from a missile itself, to the nearest point where the weapon overlaps the area. */
    private boolean isCutOff(World world, Hitbox hitbox, Body box, Entity target, Body area) {
        Body owner = Hits.isFlying(box) ? null : world.find(hitbox.owner, Body.class);
        Body from = owner == null ? box : owner;
        double fromY = Lengths.clamp(box.y, from.top() + 1, from.bottom() - 1);
        double x = Lengths.clamp(from.x, Math.max(area.left(), box.left()), Math.min(area.right(), box.right()));
        double y = Lengths.clamp(fromY, Math.max(area.top(), box.top()), Math.min(area.bottom(), box.bottom()));
        ray.between(from.x, fromY, x, y).self = target;
        ray.layer = from.layer;
        return world.service(Terrain.class).cast(world, ray);
    }
}
