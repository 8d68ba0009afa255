package dev.hotcart.basics.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.Hazard;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.space.Space;
import dev.hotcart.basics.api.space.Targets;
import dev.hotcart.basics.api.space.Touches;
import dev.hotcart.basics.api.terrain.Bumped;
import dev.hotcart.basics.api.terrain.Direction;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Runs the damage chain on whatever touches a {@link Hazard}. */
final class Hazards {
    private final Targets targets = new Targets();
    private final BooleanSupplier strikesAll;

    private Hazards(Registry registry) {
        strikesAll = registry.tunable(
                "hazardsStrikeAll", true, "Whether spikes, lava and falling things hurt more than players");
    }

    static void register(Registry registry) {
        Hazards hazards = new Hazards(registry);
        // Last, so that a stomp or a roll can disarm an enemy in the tick of the touch.
        Touches.on(registry, "hazards", Hazard.class, Hazards::harmPlayer).last();
        registry.system("hazardsToOthers", Phase.CONTACT, hazards::harmOthers).last();
        registry.on("fallOnSolid", Bumped.class, (world, bumped) -> {
            if (hazards.strikesAll.getAsBoolean()
                    && Targets.includes(world, bumped.solid())
                    && Hazard.hurtsAll(world, bumped.entity())) {
                harmOther(world, bumped.solid(), bumped.entity(), bumped.direction());
            }
        });
    }

    private static void harmPlayer(World world, Entity player, Entity source, Hazard hazard) {
        if (hazard.enabled
                && !source.equals(player)
                && !Invulnerability.covers(world, player)
                && !Struck.isBy(world, source, player)) {
            harm(world, player, source, going(world, source, player));
        }
    }

    private void harmOthers(World world) {
        Store<Hazard> hazards = world.store(Hazard.class);
        if (hazards.size() == 0 || !strikesAll.getAsBoolean()) {
            return;
        }
        Space space = world.service(Space.class).snapshot();
        for (int i = 0; i < hazards.size(); i++) {
            Entity source = hazards.entity(i);
            Body body =
                    Hazard.hurtsAll(world, source) && !world.isFrozen(source) ? world.find(source, Body.class) : null;
            List<Entity> near = body == null ? List.of() : targets.near(world, space, body, 0);
            for (int j = 0; j < near.size(); j++) {
                Entity target = near.get(j);
                if (!target.equals(source)
                        && !world.has(target, Player.class)
                        && !Invulnerability.covers(world, target)) {
                    harmOther(world, target, source, going(world, source, target));
                }
            }
        }
    }

    private static void harmOther(World world, Entity target, Entity source, @Nullable Direction going) {
        if (!Struck.isBy(world, target, source) && harm(world, target, source, going)) {
            Struck.note(world, target, source);
        }
    }

    /** Returns whether there was a blow. One that the target's data stops is not made, since that would allocate. */
    private static boolean harm(World world, Entity target, Entity source, @Nullable Direction going) {
        Hazard hazard = world.get(source, Hazard.class);
        boolean harms = Resistances.judge(world, target, hazard.type, Damage.Means.HAZARD, source, going)
                == Resistances.Verdict.HARMS;
        if (harms) {
            world.run(new Damage(target, source, hazard.type, hazard.amount).by(Damage.Means.HAZARD, source, going));
        }
        return harms;
    }

    /** A hazard that lies still, such as a bed of spikes, comes from no side. */
    private static @Nullable Direction going(World world, Entity source, Entity target) {
        Body body = world.get(source, Body.class);
        boolean still = body.x == body.lastX && body.y == body.lastY && !world.has(source, Health.class);
        return still ? null : Approach.made(body, world.get(target, Body.class));
    }
}
