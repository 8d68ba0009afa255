package dev.hotcart.powerups.track;

import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;

/** Marks a body with weight that a spring has thrown. It cannot steer until it lands, and stops there. */
final class Flung {
    static void register(Registry registry) {
        registry.component(Flung.class);
        registry.system("landFlung", Phase.THINK, Flung.class, Body.class, (world, entity, flung, body) -> {
                    if (body.grounded) {
                        body.vx = 0;
                        world.remove(entity, Flung.class);
                    }
                })
                .first();
        registry.link("flung", Claim.class, (world, claim, next) -> {
                    claim.steering = true;
                    next.pass();
                })
                .onlyWith(Flung.class);
    }
}
