package burrow;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.space.Space;
import dev.hotcart.basics.api.space.Touches;
import java.util.ArrayList;
import java.util.List;

/** A box that costs a heart, and sends a mole back to where it last stood. So nobody can wade through. */
final class Thorns {
    /** The last firm place of a mole's feet. It is not kept from one map to the next. */
    static final class Footing {
        double x;
        double y;
    }

    static void register(Registry registry) {
        registry.component(Thorns.class);
        registry.component(Footing.class);
        registry.kind("thorns", (world, spawn) -> {
            SpawnBody.drawn(world, spawn, 16, 8);
            world.add(spawn.entity(), new Thorns());
        });

        List<Entity> near = new ArrayList<>();
        registry.system("noteFooting", Phase.THINK, Player.class, Body.class, (world, mole, player, body) -> {
            Footing footing = world.find(mole, Footing.class);
            world.service(Space.class).inBox(world, Thorns.class, body.x - 7, body.y, body.x + 7, body.y + 64, near);
            if (footing == null || (body.grounded && !world.exists(body.support) && near.isEmpty())) {
                footing = footing == null ? world.add(mole, new Footing()) : footing;
                footing.x = body.x;
                footing.y = body.bottom();
            }
        });
        Touches.on(registry, "prick", Thorns.class, (world, mole, entity, thorns) -> prick(world, mole));
    }

    private static void prick(World world, Entity mole) {
        Body body = world.get(mole, Body.class);
        Footing footing = world.find(mole, Footing.class);
        if (footing != null) {
            world.emit(new Burst("puff", body.x, body.y));
            world.run(new Damage(mole, Entity.NONE, "thorns", 1));
            body.teleport(footing.x, footing.y - body.halfHeight);
            world.emit(Impulse.setX(mole, 0));
        }
    }
}
