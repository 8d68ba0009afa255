package dev.hotcart.basics.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Intent;
import dev.hotcart.basics.api.actor.Player;
import java.util.List;

/** Runs the {@link Intent} chain into each actor's {@link Controls}. A frozen actor's presses wait for the thaw. */
final class Inputs {
    private final Intent intent = new Intent();

    void gather(World world) {
        Store<Controls> actors = world.store(Controls.class);
        Store<Player> players = world.store(Player.class);
        for (int i = 0; i < actors.size(); i++) {
            Entity actor = actors.entity(i);
            intent.of(actor);
            if (players.find(actor) != null) {
                holdAll(world.actions());
            }
            actors.at(i).advance(world.run(intent), world.isFrozen(actor));
        }
    }

    /** A button that is still down as a player arrives, or comes back to life, is no new press. */
    static void holdOver(World world, Entity player) {
        Controls controls = world.find(player, Controls.class);
        if (controls != null && world.has(player, Player.class)) {
            world.actions().forEach(controls::holdOver);
        }
    }

    private void holdAll(List<String> actions) {
        for (int i = 0; i < actions.size(); i++) {
            intent.hold(actions.get(i));
        }
    }
}
