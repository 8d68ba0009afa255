package magnet;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.show.Sprite;
import org.osgi.service.component.annotations.Component;

/** Draws seeds to the nearest player. */
@Component
public final class SeedMagnet implements Cartridge {
    @Override
    public void register(Registry registry) {
        var reach = registry.tunable("reach", 48.0, 0, 320, "From how far a seed is drawn, px");
        registry.system("draw", Phase.THINK, Sprite.class, Body.class, (world, entity, sprite, seed) -> {
            Body mole = sprite.resting.equals("seed") ? world.find(Player.nearest(world, seed), Body.class) : null;
            if (mole != null && StrictMath.hypot(mole.x - seed.x, mole.y - seed.y) < reach.getAsDouble()) {
                seed.x += (mole.x - seed.x) / 8;
                seed.y += (mole.y - seed.y) / 8;
            }
        });
    }
}
