package dev.hotcart.weapons.missile;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Projectile;
import dev.hotcart.combat.api.Flight;
import dev.hotcart.combat.api.Hitbox;
import dev.hotcart.weapons.armoury.Shot.Motion;
import dev.hotcart.weapons.armoury.Weapon;
import dev.hotcart.weapons.armoury.WeaponLibrary;
import dev.hotcart.weapons.hit.Teams;
import java.util.HashSet;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The shipped links of the {@link Flight} chain. They go last, so that an add-on can replace or bend any of them. */
final class Motions {
    private static final Logger LOG = LoggerFactory.getLogger(Motions.class);

    /** In pixels per tick. */
    private static final double FALL_LIMIT = 8;

    private final WeaponLibrary armoury;
    private final Set<String> reported = new HashSet<>();

    private Motions(WeaponLibrary armoury) {
        this.armoury = armoury;
    }

    static void register(Registry registry, WeaponLibrary armoury) {
        registry.link("motions", Flight.class, new Motions(armoury)::steer).last();
    }

    private void steer(World world, Flight flight, Link.Next next) {
        Body body = world.get(flight.entity, Body.class);
        switch (flight.motion) {
            case Motion.STRAIGHT -> {}
            case Motion.ARC -> body.vy = Math.min(FALL_LIMIT, body.vy + flight.parameter("gravity", 0.2));
            case Motion.BOOMERANG -> comeBack(world, flight, body);
            case Motion.STOP_TIME -> stopTime(world, flight, body);
            default -> reportUnknown(world.get(flight.entity, Missile.class));
        }
    }

    /** It flies level, takes {@code turn} ticks to reverse at {@code range}, and ends if its thrower catches it. */
    private static void comeBack(World world, Flight flight, Body body) {
        double speed = flight.parameter("forward", 0);
        if (speed == 0) {
            return;
        }
        double halfTurn = flight.parameter("turn", 30) / 2;
        double furthestAt = flight.parameter("range", 110) / Math.abs(speed) + halfTurn / 2;
        double outward = Math.max(-1, Math.min(1, (furthestAt - flight.ticks) / halfTurn));
        body.vx = body.facing.sign() * speed * outward;
        Body thrower = world.find(flight.thrower, Body.class);
        flight.finished = outward < 0 && thrower != null && thrower.overlaps(body);
    }

    /**
     * It hangs over its thrower, and freezes the other teams and their missiles. That lasts one tick at a time, so that
     * they thaw when it is gone for whatever reason.
     */
    private static void stopTime(World world, Flight flight, Body body) {
        body.vx = 0;
        body.vy = 0;
        Body thrower = world.find(flight.thrower, Body.class);
        if (thrower != null) {
            body.x = thrower.x;
            body.y = thrower.bottom() - Stature.of(world, flight.thrower).height() - 2 * body.halfHeight;
        }
        String team = world.get(flight.entity, Hitbox.class).team;
        freezeOthers(world, world.store(Health.class), team);
        freezeOthers(world, world.store(Hitbox.class), team);
        freezeOthers(world, world.store(Projectile.class), team);
    }

    private static void freezeOthers(World world, Store<?> things, String team) {
        for (int i = 0; i < things.size(); i++) {
            Entity entity = things.entity(i);
            Hitbox hitbox = world.find(entity, Hitbox.class);
            if (!team.equals(hitbox == null ? Teams.of(world, entity) : Teams.of(world, entity, hitbox))) {
                world.freeze(entity, 1);
            }
        }
    }

    private void reportUnknown(Missile missile) {
        Weapon weapon = requireNonNull(armoury.find(missile.weapon, missile.upgrades));
        String message = requireNonNull(weapon.shot()).motion().unknown();
        if (reported.add(message)) {
            LOG.warn("{}", message);
        }
    }
}
