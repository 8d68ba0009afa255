package dev.hotcart.rings;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Link;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.PartNames;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Hurt;
import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.physics.api.Rings;
import org.osgi.service.component.annotations.Component;

/** The {@code rings} bundle: a blow costs a player every ring, and kills one who has none. Hit points are left alone. */
@Component
public final class RingsAsLife implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.fill("health");
        registry.link("ringsAsLife", Damage.class, RingsAsLife::spend).last().before(PartNames.HIT_POINTS);
        registry.link("noHearts", Hud.class, (world, hud, next) -> {
                    hud.entries().removeIf(entry -> entry.name().equals("health"));
                    next.pass();
                    hud.entries().replaceAll(RingsAsLife::keptInSight);
                })
                .first()
                .after(PartNames.HEARTS);
    }

    /** Rings matter at every moment while they are all that protects the player. */
    private static Hud.Entry keptInSight(Hud.Entry entry) {
        return entry instanceof Hud.Counter rings && rings.name().equals("rings") ? rings.briefly(false) : entry;
    }

    private static void spend(World world, Damage damage, Link.Next next) {
        Rings rings = world.find(damage.target, Rings.class);
        if (rings == null || !world.has(damage.target, Player.class)) {
            next.pass();
            return;
        }
        damage.landed = true;
        if (damage.amount > 0 && rings.count <= 0) {
            world.emit(new Died(damage.target, damage.type));
            return;
        }
        if (damage.amount > 0) {
            rings.count = 0;
        }
        world.emit(new Hurt(damage.target, damage.source, damage.type));
    }
}
