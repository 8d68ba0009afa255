package dev.hotcart.sneaking;

import dev.hotcart.api.Named;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Player;

/** The way that a player last steered, which from above is the way that they throw. Each part is -1, 0 or 1. */
@Named("throwingAim")
final class Aim {
    int x;
    int y;

    static void register(Registry registry) {
        registry.component(Aim.class);
        registry.trait(Player.KIND, Aim.class);
        registry.system("aim", Phase.INPUT, Aim.class, Controls.class, (world, player, aim, controls) -> {
                    if (controls.x() != 0 || controls.y() != 0) {
                        aim.x = controls.x();
                        aim.y = controls.y();
                    }
                })
                .last();
    }
}
