package dev.hotcart.basics.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Intent;
import dev.hotcart.basics.api.actor.Player;

/** Runs the {@link Intent} chain into each actor's {@link Controls}. A frozen actor's presses wait for the thaw. */
final class Inputs {
    private final Intent intent = new Intent();

    void gather(World world) {
        Store<Controls> actors = world.store(Controls.class);
        Store<Player> players = world.store(Player.class);
        for (int i = 0; i < actors.size(); i++) {
            Entity actor = actors.entity(i);
            intent.of(actor);
            Player player = players.find(actor);
            if (player != null && player.seat > 0) {
                intent.holdAll(world.input(player.seat));
            }
            actors.at(i).advance(world.run(intent), world.isFrozen(actor));
        }
    }
}
