package dev.hotcart.rules.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Haven;
import dev.hotcart.basics.api.life.Immunity;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.life.Sheltered;
import java.util.function.DoubleSupplier;

/** Keeps a player {@link Sheltered} while they stand still at a checkpoint, and for a moment after they come back to life at one. */
final class Rest {
    /** Long enough that it is no shield between two attacks. */
    private static final int SETTLING_TICKS = 20;

    private static final int GRACE_TICKS = 60;

    /** For how long they have held nothing in a haven, up to {@link #SETTLING_TICKS}. */
    int still;

    /** For how many more ticks of play they are safe after coming back. */
    int grace;

    static void register(Registry registry) {
        DoubleSupplier reach = registry.tunable(
                "safeReach", 24.0, 0, 256, "How far around a checkpoint the ground is safe, px; with 0 it is not");
        registry.component(Rest.class);
        registry.trait(Player.KIND, Rest.class);
        registry.trait(Checkpoint.KIND, Haven.class);
        registry.system("keepHavens", Phase.INPUT, Checkpoint.class, Haven.class, (world, entity, lamp, haven) -> {
            haven.reach = reach.getAsDouble();
        });
        registry.system("rest", Phase.INPUT, Rest.class, Body.class, Rest::rest).after("keepHavens");
        registry.on("shelterTheRevived", Respawned.class, (world, respawned) -> revive(world, respawned.entity()));
        registry.link("shelter", Immunity.class, (world, question, next) -> {
            question.immune |= world.has(question.entity, Sheltered.class);
            next.pass();
        });
    }

    /** They may be on their way to a checkpoint on another map, so this is called again as they get there. */
    static void revive(World world, Entity player) {
        Rest rest = world.find(player, Rest.class);
        if (rest != null && Haven.holds(world, world.get(player, Body.class))) {
            rest.grace = GRACE_TICKS;
            world.add(player, new Sheltered());
        }
    }

    private static void rest(World world, Entity player, Rest rest, Body body) {
        int seat = world.get(player, Player.class).seat;
        boolean resting = seat > 0 && world.input(seat).actions().isEmpty() && Haven.holds(world, body);
        rest.still = resting ? Math.min(SETTLING_TICKS, rest.still + 1) : 0;
        rest.grace = resting ? rest.grace : Math.max(0, rest.grace - 1);
        boolean safe = rest.grace > 0 || rest.still == SETTLING_TICKS;
        if (safe && !world.has(player, Sheltered.class)) {
            world.add(player, new Sheltered());
        } else if (!safe && world.has(player, Sheltered.class)) {
            world.remove(player, Sheltered.class);
        }
    }
}
