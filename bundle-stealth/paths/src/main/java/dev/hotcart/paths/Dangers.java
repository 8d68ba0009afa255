package dev.hotcart.paths;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.Hazard;
import dev.hotcart.basics.api.life.Pit;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.life.Surroundings;
import dev.hotcart.basics.api.space.Space;
import dev.hotcart.basics.api.space.Targets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Asks where a walker would be hurt: in a pit, or by a hazard that it does not resist. */
final class Dangers {
    private final List<Entity> found = new ArrayList<>();
    private final BooleanSupplier avoided;

    Dangers(BooleanSupplier avoided) {
        this.avoided = avoided;
    }

    /** Whether there is any need to ask. */
    boolean exist(World world) {
        return avoided.getAsBoolean()
                && world.store(Pit.class).size() + world.store(Hazard.class).size() > 0;
    }

    /** Whether an area holds a danger. One that the walker is in already does not count, so that it can get out. */
    boolean within(World world, Space space, Entity walker, double left, double top, double right, double bottom) {
        Body body = world.get(walker, Body.class);
        if (Surroundings.actOn(world, walker, Surroundings.PIT)) {
            space.inBox(world, Pit.class, left, top, right, bottom, found);
            for (int i = 0; i < found.size(); i++) {
                if (!world.get(found.get(i), Body.class).overlaps(body)) {
                    return true;
                }
            }
        }
        space.inBox(world, Hazard.class, left, top, right, bottom, found);
        for (int i = 0; i < found.size(); i++) {
            if (hurts(world, found.get(i), walker)
                    && !world.get(found.get(i), Body.class).overlaps(body)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hurts(World world, Entity hazard, Entity walker) {
        return Hazard.hurtsAll(world, hazard)
                && Targets.includes(world, walker)
                && Resistances.judge(
                                world, walker, world.get(hazard, Hazard.class).type, Damage.Means.HAZARD, hazard, null)
                        == Resistances.Verdict.HARMS;
    }
}
