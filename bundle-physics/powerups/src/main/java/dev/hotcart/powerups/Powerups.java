package dev.hotcart.powerups;

import dev.hotcart.api.Call;
import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.physics.api.PowerUp;
import dev.hotcart.physics.api.PowerUpNames;
import dev.hotcart.powerups.track.Spring;
import dev.hotcart.powerups.track.Switcher;
import dev.hotcart.powerups.water.Drowning;
import dev.hotcart.powerups.water.Seep;
import dev.hotcart.powerups.water.Water;
import dev.hotcart.powerups.worn.Invincibility;
import dev.hotcart.powerups.worn.Shields;
import dev.hotcart.powerups.worn.SpeedShoes;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** The {@code powerups} bundle. */
@Component
public final class Powerups implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.require(Terrain.class);
        Water.register(registry);
        Drowning.register(registry);
        Seep.register(registry);
        SpeedShoes.register(registry);
        Invincibility.register(registry);
        Shields.register(registry);
        Spring.register(registry);
        Switcher.register(registry);
        registry.edit("power-up NAME [PLAYER]", Powerups::give);
    }

    private static void give(World world, Call call) {
        String name = call.text(0);
        List<String> known = world.run(new PowerUpNames()).names;
        if (!known.contains(name)) {
            throw new Problem("there is no power-up \"" + name + "\"; use one of " + String.join(", ", known));
        }
        Entity player = Player.meant(world, call, 1);
        if (player.equals(Entity.NONE)) {
            throw new Problem("there is no player to give " + name + " to; start a level that has one");
        }
        world.emit(new PowerUp(player, name));
    }
}
