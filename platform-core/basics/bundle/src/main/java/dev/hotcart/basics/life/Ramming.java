package dev.hotcart.basics.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.life.Ram;
import dev.hotcart.basics.api.space.Space;
import dev.hotcart.basics.api.space.Targets;
import dev.hotcart.basics.api.terrain.Bumped;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Solid;
import java.util.List;

/** Lets bodies strike what they overlap, and the solids that stop them. */
final class Ramming {
    private final Rammers rammers;
    private final Targets targets = new Targets();
    private final Rammers.Visitor striking = this::strikeOverlapped;
    private final Rebound rebound;

    private Ramming(Registry registry) {
        rebound = new Rebound(registry);
        rammers = new Rammers(registry);
    }

    static void register(Registry registry) {
        Ramming ramming = new Ramming(registry);
        registry.link("posture", Ram.class, ramming.rammers::byPosture).last();
        registry.system("ram", Phase.CONTACT, world -> ramming.rammers.forEach(world, ramming.striking));
        registry.on("strikeSolid", Bumped.class, ramming::bump);
        new Smashing(ramming.rammers, ramming.rebound).register(registry);
    }

    static Damage strike(World world, Ram ram, Entity target, Direction going) {
        Damage blow = new Damage(target, ram.entity, ram.type, ram.amount).by(Damage.Means.BODY, ram.entity, going);
        if (!world.run(blow).missed) {
            Struck.note(world, target, ram.entity);
        }
        return blow;
    }

    private void strikeOverlapped(World world, Ram ram, Body body) {
        List<Entity> near = targets.near(world, world.service(Space.class), body, 0);
        boolean rebounded = false;
        for (int i = 0; i < near.size(); i++) {
            Entity target = near.get(i);
            Direction going = Approach.made(body, world.get(target, Body.class));
            if (mayStrike(world, ram, target) && rammers.strikes(world, ram, target, going)) {
                Damage blow = strike(world, ram, target, going);
                rebounded = rebounded || rebound.from(world, blow, ram.form, false);
            }
        }
    }

    private static boolean mayStrike(World world, Ram ram, Entity target) {
        Solid solid = world.find(target, Solid.class);
        return !target.equals(ram.entity)
                && !world.has(target, Player.class)
                && (solid == null || !solid.enabled)
                && !Struck.isBy(world, target, ram.entity);
    }

    /** The solid has already stopped the body, so there is no rebound. */
    private void bump(World world, Bumped bumped) {
        Entity entity = bumped.entity();
        Entity solid = bumped.solid();
        if (!Targets.includes(world, solid) || !world.has(entity, Body.class) || Struck.isBy(world, solid, entity)) {
            return;
        }
        Ram ram = rammers.ask(world, entity);
        if (rammers.strikesSolids(ram) && (ram.form != Ram.Form.FEET || bumped.direction() == Direction.DOWN)) {
            strike(world, ram, solid, bumped.direction());
        } else if (bumped.direction() == Direction.UP) {
            strike(world, ram.as(Ram.Form.AURA, DamageTypes.BUMP), solid, Direction.UP);
        }
    }
}
