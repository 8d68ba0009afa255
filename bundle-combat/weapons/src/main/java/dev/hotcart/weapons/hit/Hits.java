package dev.hotcart.weapons.hit;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.PartNames;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Strikable;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.space.Space;
import dev.hotcart.basics.api.space.Targets;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.combat.api.Hit;
import dev.hotcart.combat.api.Hitbox;
import dev.hotcart.combat.api.Hurtbox;
import dev.hotcart.combat.api.Team;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Lets each {@link Hitbox} strike what it overlaps. */
public final class Hits {
    /** The name of the system, for those that must place a hitbox before it runs. */
    public static final String SYSTEM = "hits";

    private final Targets targets = new Targets();
    private final Body area = new Body();
    private final Walls walls;
    private final BooleanSupplier strikesThings;

    private Hits(Registry registry) {
        walls = new Walls(registry);
        strikesThings = registry.tunable(
                "strikeThings", true, "Whether anybody's weapon strikes monitors, blocks, lamps and the like");
    }

    public static Hits register(Registry registry) {
        Hits hits = new Hits(registry);
        // Last, so that a shield can turn a missile away in the tick that it arrives.
        registry.system(SYSTEM, Phase.CONTACT, hits::strikeAll).last();
        registry.link("spare", Damage.class, Hits::spare).first().after(PartNames.RESISTANCES);
        Flinch.register(registry);
        Overlay.register(registry);
        return hits;
    }

    /** Strikes the solid that has stopped a missile, if it is a target. */
    public void strikeSolid(World world, Entity missile, Entity solid) {
        Hitbox hitbox = world.get(missile, Hitbox.class);
        if (hitbox.enabled && Targets.includes(world, solid) && mayStrike(world, missile, hitbox, solid)) {
            strike(world, missile, hitbox, world.get(missile, Body.class), solid);
        }
    }

    /** A body's blow passes through what has its hurtbox off, and a player's through their own team. */
    private static void spare(World world, Damage damage, Link.Next next) {
        Hurtbox hurtbox = world.find(damage.target, Hurtbox.class);
        damage.missed = damage.means == Damage.Means.BODY
                && ((hurtbox != null && !hurtbox.enabled)
                        || (Teams.of(world, damage.target).equals(Team.PLAYER)
                                && Teams.of(world, damage.source).equals(Team.PLAYER)));
        if (!damage.missed) {
            next.pass();
        }
    }

    private void strikeAll(World world) {
        Store<Hitbox> hitboxes = world.store(Hitbox.class);
        if (hitboxes.size() == 0) {
            return;
        }
        Space space = world.service(Space.class).snapshot();
        double reach = Hurtboxes.reach(world);
        for (int i = 0; i < hitboxes.size(); i++) {
            Entity entity = hitboxes.entity(i);
            Body box = world.find(entity, Body.class);
            if (box != null && hitboxes.at(i).enabled && !world.isFrozen(entity)) {
                sweep(world, entity, hitboxes.at(i), box, targets.near(world, space, box, reach));
            }
        }
    }

    private void sweep(World world, Entity entity, Hitbox hitbox, Body box, List<Entity> near) {
        for (int i = 0; i < near.size() && hitbox.enabled; i++) {
            Entity target = near.get(i);
            if (Hurtboxes.measure(world, target, area)
                    && area.overlaps(box)
                    && mayStrike(world, entity, hitbox, target)
                    && !walls.shield(world, entity, target, area)) {
                strike(world, entity, hitbox, box, target);
            }
        }
    }

    /** A weapon passes through the invulnerable and the dead as if they were not there. A thing is on no team. */
    private boolean mayStrike(World world, Entity entity, Hitbox hitbox, Entity target) {
        Health health = world.find(target, Health.class);
        boolean neutral =
                strikesThings.getAsBoolean() && world.has(target, Strikable.class) && !world.has(target, Team.class);
        return (health == null ? strikesThings.getAsBoolean() : health.points > 0 && health.invulnerable <= 0)
                && !target.equals(entity)
                && (neutral || !Teams.of(world, target).equals(Teams.of(world, entity, hitbox)))
                && !hitbox.struck.contains(target);
    }

    static boolean isFlying(Body box) {
        return box.vx != 0 || box.vy != 0;
    }

    /** A missile's blow goes the way that it flies, and any other from its wielder towards the target. */
    private static Direction going(World world, Body box, Body source, Body target) {
        if (isFlying(box)) {
            boolean moved = box.x != box.lastX || box.y != box.lastY;
            return moved ? Direction.of(box.x - box.lastX, box.y - box.lastY) : Direction.of(box.vx, box.vy);
        }
        return new Viewpoint().isOverhead(world)
                ? Direction.of(target.x - source.x, target.y - source.y)
                : Direction.of(box.facing.towards(target.x - source.x).sign(), 0);
    }

    private static void strike(World world, Entity entity, Hitbox hitbox, Body box, Entity target) {
        Body body = world.get(target, Body.class);
        Entity source = world.has(hitbox.owner, Body.class) ? hitbox.owner : entity;
        Direction going = going(world, box, world.get(source, Body.class), body);
        Damage blow = world.run(
                new Damage(target, source, hitbox.type, hitbox.damage).by(Damage.Means.WEAPON, entity, going));
        if (blow.missed) {
            return;
        }
        boolean landed = blow.landed;
        hitbox.struck.add(target);
        hitbox.enabled = hitbox.pierces;
        world.emit(new Hit(entity, target, landed));
        world.emit(new Burst(
                landed ? "impact" : "spark",
                Math.max(body.left(), Math.min(body.right(), box.x)),
                Math.max(body.top(), Math.min(body.bottom(), box.y))));
        world.emit(landed ? SoundCue.at("hit", body) : SoundCue.at("parry", body));
        if (!landed) {
            return;
        }
        if (hitbox.hitStop > 0) {
            world.freeze(source, hitbox.hitStop);
            world.freeze(target, hitbox.hitStop);
        }
        Flinch.start(world, target, box.facing.towards(body.x - world.get(source, Body.class).x), hitbox.knockBack);
    }
}
