package dev.hotcart.basics.life;

import dev.hotcart.api.Link;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.terrain.Direction;

/** The link of the damage chain that applies {@link Resistances}. */
final class Resisting {
    private Resisting() {}

    static void register(Registry registry) {
        registry.link("resistances", Damage.class, Resisting::judge).first().after("invulnerability");
    }

    private static void judge(World world, Damage damage, Link.Next next) {
        Body body = world.find(damage.target, Body.class);
        Body source = world.find(damage.source, Body.class);
        if (damage.direction == null && damage.means != Damage.Means.HAZARD && body != null && source != null) {
            damage.direction = Direction.of(
                    body.facing.opposite().towards(body.x - source.x).sign(), 0);
        }
        Resistances resistances = world.find(damage.target, Resistances.class);
        if (resistances == null) {
            next.pass();
            return;
        }
        Resistances.Verdict verdict =
                Resistances.judge(world, damage.target, damage.type, damage.means, damage.instrument, damage.direction);
        damage.missed = verdict == Resistances.Verdict.IGNORED;
        damage.bounce = resistances.bounce;
        boolean slow = damage.means == Damage.Means.BODY
                && source != null
                && damage.direction != null
                && damage.direction.x() != 0
                && Math.abs(source.vx) < resistances.leastSpeed;
        if (verdict == Resistances.Verdict.HARMS && !slow) {
            next.pass();
        }
    }
}
