package burrow;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Ram;
import dev.hotcart.basics.api.scene.Flags;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.space.Touches;
import dev.hotcart.combat.api.Arsenal;

/** What one mole finds, both have. Finds are flags, so a player who joins late has them too. */
final class Moles {
    private static final int FIRST_HEARTS = 3;
    private static final double BOWLING_SPEED = 1;

    private Moles() {}

    static void register(Registry registry) {
        registry.system("shareFinds", Phase.INPUT, Player.class, Health.class, Arsenal.class, Moles::share);
        Touches.on(registry, "rest", Signal.class, (world, mole, thing, signal) -> {
            if (world.kindOf(thing).equals("checkpoint")) {
                Health health = world.get(mole, Health.class);
                health.points = health.points > 0 ? health.max : 0;
            }
        });
        registry.link("bowl", Ram.class, (world, ram, next) -> {
            if (isSlimy(world, ram.entity) && Math.abs(world.get(ram.entity, Body.class).vx) > BOWLING_SPEED) {
                ram.as(Ram.Form.BALL, "slime");
            } else {
                next.pass();
            }
        });
        registry.link("fur", Pose.class, Moles::colour).first().onlyWith(Player.class);
    }

    private static void colour(World world, Pose pose, Link.Next next) {
        next.pass();
        if (isSlimy(world, pose.entity)) {
            pose.palette = "slime";
        } else if (world.get(pose.entity, Player.class).seat == 2) {
            pose.palette = "second";
        }
    }

    private static boolean isSlimy(World world, Entity entity) {
        return world.has(entity, Player.class) && world.providers().isInUse("momentum");
    }

    private static void share(World world, Entity mole, Player player, Health health, Arsenal arsenal) {
        Flags flags = world.singleton(Flags.class);
        teach(world, mole, "dig", flags.isSet("spade"));
        teach(world, mole, "dash", flags.isSet("wing"));
        teach(world, mole, "wallJump", flags.isSet("burr"));
        arsenal.upgrades = flags.get("sharp");
        int hearts = FIRST_HEARTS + flags.get("acorns");
        if (health.max < hearts && health.points > 0) {
            health.max = hearts;
            health.points = hearts;
        }
    }

    private static void teach(World world, Entity mole, String ability, boolean found) {
        if (found && !world.can(mole, ability)) {
            world.grant(mole, ability, true);
        }
    }
}
