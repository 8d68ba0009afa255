package dev.hotcart.weapons.missile;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Projectile;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Noise;
import dev.hotcart.combat.api.Flight;
import dev.hotcart.combat.api.Hit;
import dev.hotcart.combat.api.Hitbox;
import dev.hotcart.combat.api.Team;
import dev.hotcart.weapons.armoury.Shot;
import dev.hotcart.weapons.armoury.Weapon;
import dev.hotcart.weapons.armoury.WeaponLibrary;
import dev.hotcart.weapons.hit.Hits;
import dev.hotcart.weapons.hit.Teams;

/** Launches missiles and flies them. */
public final class Missiles {
    private final WeaponLibrary armoury;
    private final Hits hits;
    private final Flight flight = new Flight();
    private final Course course = new Course();

    /**
     * Where a throw starts.
     *
     * @param ahead how far the hand reaches out from the thrower's middle
     * @param y where it is before it reaches out
     */
    public record Hand(Aim aim, double ahead, double y) {}

    private Missiles(WeaponLibrary armoury, Hits hits) {
        this.hits = hits;
        this.armoury = armoury;
    }

    public static Missiles register(Registry registry, WeaponLibrary armoury, Hits hits) {
        Missiles missiles = new Missiles(armoury, hits);
        registry.component(Missile.class);
        registry.kind(Missile.KIND, (world, spawn) -> {
            world.add(spawn.entity(), new Missile());
            world.add(spawn.entity(), new Body()).teleport(spawn.x(), spawn.y());
        });
        registry.system("fly", Phase.MOVE, Missile.class, Body.class, missiles::fly);
        registry.on("vanish", Hit.class, Missiles::answer);
        registry.link("aim", Pose.class, Missiles::turn).onlyWith(Missile.class).first();
        Motions.register(registry, armoury);
        registry.alias("missiles", (world, entity) -> count(world, entity, ""));
        return missiles;
    }

    /** How many of a weapon a thrower has out. An empty name counts all. */
    public static int count(World world, Entity thrower, String weapon) {
        Store<Missile> missiles = world.store(Missile.class);
        int count = 0;
        for (int i = 0; i < missiles.size(); i++) {
            Missile missile = missiles.at(i);
            if (missile.thrower.equals(thrower) && (weapon.isEmpty() || missile.thrownAs.equals(weapon))) {
                count++;
            }
        }
        return count;
    }

    /** Throws a weapon from a hand, which may be reaching into a wall. */
    public void launch(World world, Entity thrower, Weapon weapon, int upgrades, Hand hand) {
        Body from = world.get(thrower, Body.class);
        Entity entity = world.spawn(Missile.KIND, from.x, hand.y());
        Missile missile = world.get(entity, Missile.class);
        missile.thrower = thrower;
        missile.thrownAs = weapon.name();
        missile.upgrades = upgrades;
        missile.aim = hand.aim();

        Hitbox hitbox = world.add(entity, new Hitbox());
        hitbox.team = Teams.of(world, thrower);
        hitbox.owner = thrower;
        if (!hitbox.team.equals(Team.PLAYER)) {
            // A shield in the damage chain must find the missile itself as the source.
            world.add(entity, new Projectile());
            hitbox.owner = entity;
        }

        Body body = world.get(entity, Body.class);
        body.facing = from.facing;
        body.layer = from.layer;
        course.reach(
                world, body, hand.aim().x(body.facing, hand.ahead()), hand.aim().y(hand.ahead()));
        body.teleport(body.x, body.y);
        become(world, entity, weapon);
    }

    private static void become(World world, Entity entity, Weapon weapon) {
        Shot shot = requireNonNull(weapon.shot());
        Missile missile = world.get(entity, Missile.class);
        missile.weapon = weapon.name();
        missile.ticks = 0;
        Body body = world.get(entity, Body.class);
        body.vx = body.facing.sign() * shot.motion().forward() + 0.0;
        body.vy = 0.0 - shot.motion().up();
        world.get(entity, Hitbox.class).enabled = weapon.blow().damage() > 0;
        world.add(entity, Sprite.of(weapon.sheet(), shot.animation())).layer = Layers.EFFECTS - 1;
        fit(world, entity, body, weapon, shot);
    }

    /** Done each tick, so that an edited file changes what is already in the air. */
    private static void fit(World world, Entity entity, Body body, Weapon weapon, Shot shot) {
        Hitbox hitbox = world.get(entity, Hitbox.class);
        weapon.blow().arm(hitbox);
        hitbox.pierces = shot.pierces();
        world.get(entity, Missile.class).aim.size(body, shot.width(), shot.height());
    }

    private void fly(World world, Entity entity, Missile missile, Body body) {
        Weapon weapon = armoury.find(missile.weapon, missile.upgrades);
        Shot shot = weapon == null ? null : weapon.shot();
        if (weapon == null || shot == null || missile.ticks >= shot.life() || !steer(world, entity, missile, shot)) {
            world.despawn(entity);
            return;
        }
        fit(world, entity, body, weapon, shot);
        missile.ticks++;
        if (shot.repeat() > 0 && missile.ticks % shot.repeat() == 0) {
            world.get(entity, Hitbox.class).struck.clear();
        }
        if (Teams.isDeflected(world, entity)) {
            Course.drift(body, body.vx, body.vy);
        } else if (course.advance(world, missile, body, shot.terrain() != Shot.Collision.PASS)) {
            hits.strikeSolid(world, entity, course.obstacle());
            meetTerrain(world, entity, body, shot);
        }
    }

    /** Turns one that is aimed up or down the picture, unless it has become something that stands on the floor. */
    private static void turn(World world, Pose pose, Link.Next next) {
        Missile missile = world.find(pose.entity, Missile.class);
        if (missile != null && missile.aim.isVertical()) {
            Body body = world.get(pose.entity, Body.class);
            pose.rotation = body.vx == 0 ? 0 : missile.aim.turn(body.facing);
        }
        next.pass();
    }

    /** Returns whether the flight goes on. */
    private boolean steer(World world, Entity entity, Missile missile, Shot shot) {
        if (Teams.isDeflected(world, entity)) {
            return true;
        }
        flight.entity = entity;
        flight.thrower = missile.thrower;
        flight.motion = shot.motion().name();
        flight.parameters = shot.motion().parameters();
        flight.ticks = missile.ticks;
        flight.finished = false;
        return !world.run(flight).finished;
    }

    private void meetTerrain(World world, Entity entity, Body body, Shot shot) {
        body.vx = 0;
        body.vy = 0;
        if (shot.terrain() == Shot.Collision.REST) {
            return;
        }
        world.emit(new Burst("spark", body.x, body.y));
        if (shot.clatter() > 0) {
            world.emit(new Noise(entity, "clatter", body.x, body.y, shot.clatter()));
        }
        Weapon next = armoury.find(shot.becomes());
        if (next != null && next.shot() != null) {
            world.emit(SoundCue.at(next.sound(), body));
            become(world, entity, next);
        } else {
            world.emit(SoundCue.at("clatter", body));
            world.despawn(entity);
        }
    }

    private static void answer(World world, Hit hit) {
        Entity entity = hit.hitbox();
        Hitbox hitbox = world.find(entity, Hitbox.class);
        if (hitbox == null || hitbox.pierces || !world.has(entity, Missile.class)) {
            return;
        }
        if (Teams.isDeflected(world, entity) && world.has(hit.target(), Player.class)) {
            hitbox.enabled = true;
        } else {
            world.despawn(entity);
        }
    }
}
