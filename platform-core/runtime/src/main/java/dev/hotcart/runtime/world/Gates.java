package dev.hotcart.runtime.world;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;
import dev.hotcart.runtime.registry.EntitySystem;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.schedule.Abilities;
import dev.hotcart.runtime.schedule.Abilities.Standing;
import dev.hotcart.runtime.state.Table;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Lets an ability's parts run only for those who have it. */
final class Gates {
    private final GameWorld world;
    private final BiPredicate<Entity, Standing> has = this::has;

    Gates(GameWorld world) {
        this.world = world;
    }

    void grant(Entity entity, String ability, boolean granted) {
        Abilities abilities = world.schedule().abilities();
        String key = abilities.directory().get(ability, world.caller().asker()).value();
        if (world.exists(entity)) {
            Grants grants = world.find(entity, Grants.class);
            world.add(entity, grants == null ? new Grants() : grants).abilities.put(key, granted);
        }
    }

    void share(Entity from, Entity to) {
        Grants given = world.find(from, Grants.class);
        if (given != null) {
            Grants own = world.find(to, Grants.class);
            Grants taken = world.add(to, own == null ? new Grants() : own);
            given.abilities.forEach((key, granted) -> {
                if (granted) {
                    taken.abilities.put(key, true);
                }
            });
        }
    }

    boolean can(Entity entity, String ability) {
        Optional<Standing> found =
                world.schedule().abilities().find(ability, world.caller().asker());
        return found.isPresent() && has(entity, found.get());
    }

    private boolean has(Entity entity, Standing ability) {
        Grants grants = world.find(entity, Grants.class);
        return grants == null ? ability.common() : grants.abilities.getOrDefault(ability.key(), ability.common());
    }

    /** Whether a part of an ability, or of none, runs for a chain's state, an event or anything else. */
    boolean admits(@Nullable Standing ability, Object argument) {
        if (ability == null) {
            return true;
        }
        return argument instanceof Personal personal
                ? has(personal.subject(), ability)
                : ability.common() || anybodyHas(ability);
    }

    private boolean anybodyHas(Standing ability) {
        Table grants = world.table(Grants.class);
        for (int i = 0; i < grants.size(); i++) {
            if (has(grants.entity(i), ability)) {
                return true;
            }
        }
        return false;
    }

    /** Whether there is anybody for a system to run for. */
    boolean hasWork(Part system) {
        Object body = system.system();
        // A class that is no component is left for the system to fail on, so that it gets the blame.
        Table table = body instanceof EntitySystem each ? world.state().components(each.first()) : null;
        return (table == null || table.size() > 0) && admits(world.schedule().abilityOf(system), world);
    }

    /** Runs a system that {@link #hasWork}. */
    void run(Part system) {
        Object body = system.system();
        Standing ability = world.schedule().abilityOf(system);
        if (ability != null
                && body instanceof EntitySystem each
                && world.table(Grants.class).size() > 0) {
            each.runWhere(world, has, ability);
        } else {
            system.system().accept(world);
        }
    }
}
