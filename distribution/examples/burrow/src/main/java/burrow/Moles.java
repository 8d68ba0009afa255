package burrow;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.CheckpointReached;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.scene.Flags;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.combat.api.Arsenal;

/** What one mole finds, both have. Finds are flags, so a player who joins late has them too. */
final class Moles {
    private static final int FIRST_HEARTS = 3;

    private Moles() {}

    static void register(Registry registry) {
        registry.system("shareFinds", Phase.INPUT, Player.class, Health.class, Arsenal.class, Moles::share);
        registry.on("rest", CheckpointReached.class, (world, reached) -> {
            Health health = world.get(reached.player(), Health.class);
            health.points = health.points > 0 ? health.max : 0;
        });
        registry.link("fur", Pose.class, (world, pose, next) -> {
                    next.pass();
                    Player player = world.find(pose.entity, Player.class);
                    if (player != null) {
                        boolean slimy = world.singleton(Flags.class).isSet("slimy");
                        pose.palette = slimy ? "slime" : player.seat == 2 ? "second" : "";
                    }
                })
                .first();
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
