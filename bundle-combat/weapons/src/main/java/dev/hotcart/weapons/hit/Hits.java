package dev.hotcart.weapons.hit;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.combat.api.Hit;
import dev.hotcart.combat.api.Hitbox;
import java.util.List;

/** Lets each {@link Hitbox} strike what it overlaps. */
public final class Hits {
    /** The name of the system, for those that must place a hitbox before it runs. */
    public static final String SYSTEM = "hits";

    private final Hurtboxes hurtboxes = new Hurtboxes();
    private final Walls walls;

    private Hits(Walls walls) {
        this.walls = walls;
    }

    public static void register(Registry registry) {
        // Last, so that a shield can turn a missile away in the tick that it arrives.
        registry.system(SYSTEM, Phase.CONTACT, new Hits(new Walls(registry))::strikeAll)
                .last();
        Flinch.register(registry);
        Overlay.register(registry);
    }

    private void strikeAll(World world) {
        Store<Hitbox> hitboxes = world.store(Hitbox.class);
        boolean gathered = false;
        for (int i = 0; i < hitboxes.size(); i++) {
            Entity entity = hitboxes.entity(i);
            Body box = world.find(entity, Body.class);
            if (box == null || !hitboxes.at(i).enabled || world.isFrozen(entity)) {
                continue;
            }
            if (!gathered) {
                hurtboxes.gather(world);
                gathered = true;
            }
            sweep(world, entity, hitboxes.at(i), box);
        }
    }

    private void sweep(World world, Entity entity, Hitbox hitbox, Body box) {
        List<Entity> targets = hurtboxes.overlapping(box);
        for (int i = 0; i < targets.size() && hitbox.enabled; i++) {
            if (mayStrike(world, entity, hitbox, targets.get(i))
                    && !walls.shield(world, entity, hitbox.owner, targets.get(i))) {
                strike(world, entity, hitbox, box, targets.get(i));
            }
        }
    }

    /** A weapon passes through the invulnerable and the dead as if they were not there. */
    private static boolean mayStrike(World world, Entity entity, Hitbox hitbox, Entity target) {
        Health health = world.get(target, Health.class);
        return health.points > 0
                && health.invulnerable <= 0
                && !target.equals(entity)
                && !Teams.of(world, target).equals(Teams.of(world, entity, hitbox))
                && !hitbox.struck.contains(target);
    }

    private static void strike(World world, Entity entity, Hitbox hitbox, Body box, Entity target) {
        Body body = world.get(target, Body.class);
        Entity source = world.has(hitbox.owner, Body.class) ? hitbox.owner : entity;
        hitbox.struck.add(target);
        hitbox.enabled = hitbox.pierces;
        boolean landed = world.run(new Damage(target, source, hitbox.type, hitbox.damage)).landed;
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
