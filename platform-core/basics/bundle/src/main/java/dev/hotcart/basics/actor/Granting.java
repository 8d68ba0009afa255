package dev.hotcart.basics.actor;

import dev.hotcart.api.Call;
import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Player;

/** The script commands that give one entity an ability, and take it away. */
final class Granting {
    private Granting() {}

    static void register(Registry registry) {
        registry.edit("grant ABILITY [ENTITY]", (world, call) -> grant(world, call, true));
        registry.edit("revoke ABILITY [ENTITY]", (world, call) -> grant(world, call, false));
    }

    private static void grant(World world, Call call, boolean has) {
        Entity entity = Player.meant(world, call, 1);
        if (!world.exists(entity)) {
            throw new Problem("there is no player; start a level that has one, or name an entity");
        }
        world.grant(entity, call.text(0), has);
    }
}
