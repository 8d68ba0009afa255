package dev.hotcart.weapons.attack;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Hurt;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.signal.Noise;
import dev.hotcart.combat.api.Arsenal;
import dev.hotcart.combat.api.Attack;
import dev.hotcart.weapons.armoury.Weapon;
import dev.hotcart.weapons.armoury.WeaponLibrary;
import dev.hotcart.weapons.missile.Missiles;

/** Starts, plays and ends attacks. */
public final class Attacks {

    private final WeaponLibrary armoury;
    private final Missiles missiles;
    private final Stances stances;
    private final Aims aims = new Aims();

    private Attacks(Registry registry, WeaponLibrary armoury, Missiles missiles) {
        this.armoury = armoury;
        this.missiles = missiles;
        stances = new Stances(registry, armoury);
    }

    public static void register(Registry registry, WeaponLibrary armoury, Missiles missiles) {
        Attacks attacks = new Attacks(registry, armoury, missiles);
        registry.component(Swing.class);
        registry.on("start", Attack.class, attacks::start);
        // First, so that the next attack can start in the tick that this one ends.
        Attack.MACHINE
                .whileIn(registry, Attack.ATTACKING, Phase.THINK, attacks::advance)
                .first();
        Attack.MACHINE.onExit(registry, Attack.ATTACKING, (world, change) -> putAway(world, change.entity()));
        registry.on("interrupt", Hurt.class, attacks::flinch);
        registry.on("interrupt", Died.class, (world, died) -> stop(world, died.entity()));
        Held.register(registry, armoury, attacks.stances);
        Hands.register(registry, armoury);

        registry.alias("attack", (world, entity) -> isAttacking(world, entity) ? Attack.ATTACKING : Attack.READY);
        registry.alias("attackStance", (world, entity) -> {
            Swing swing = world.find(entity, Swing.class);
            return swing == null ? "none" : swing.stance;
        });
    }

    public static boolean isAttacking(World world, Entity entity) {
        return world.has(entity, Swing.class);
    }

    /** Whether an entity is in a state to begin an attack. */
    static boolean isFree(World world, Entity entity) {
        String movement = StateMachine.MOVEMENT.state(world, entity);
        return world.has(entity, Body.class)
                && !isAttacking(world, entity)
                && !movement.equals(Movement.HURT)
                && !movement.equals(Movement.DEAD);
    }

    /** Whether an entity has the hearts for a weapon, and room within its limit. Without an arsenal it pays nothing. */
    static boolean canAfford(World world, Entity entity, Weapon weapon) {
        Arsenal arsenal = world.find(entity, Arsenal.class);
        if (arsenal != null && weapon.cost() > 0 && arsenal.hearts < weapon.cost()) {
            return false;
        }
        long limit = weapon.limit() + (arsenal == null ? 0L : Math.max(0, arsenal.extraShots));
        return weapon.limit() == 0 || Missiles.count(world, entity, weapon.name()) < limit;
    }

    /** How many upgrades of an entity's count for a weapon. */
    static int upgrades(World world, Entity entity, Weapon weapon) {
        Arsenal arsenal = world.find(entity, Arsenal.class);
        return arsenal != null && weapon.slot() == Weapon.Slot.MAIN ? arsenal.upgrades : 0;
    }

    private void start(World world, Attack attack) {
        Entity attacker = attack.attacker();
        Weapon plain = armoury.find(attack.weapon());
        if (plain == null || !isFree(world, attacker)) {
            return;
        }
        int upgrades = upgrades(world, attacker, plain);
        Weapon weapon = plain.upgraded(upgrades);
        if (!canAfford(world, attacker, weapon)) {
            return;
        }
        Swing swing = world.add(attacker, new Swing());
        swing.weapon = weapon.name();
        swing.upgrades = upgrades;
        swing.stance = stances.find(world, attacker);
        swing.aim = aims.of(world, attacker);
        swing.held = Held.draw(world, attacker, weapon);
        Attack.MACHINE.request(world, attacker, Attack.ATTACKING);
        releaseIfDue(world, attacker, swing, weapon);
    }

    private void advance(World world, Entity attacker) {
        Swing swing = world.find(attacker, Swing.class);
        Weapon weapon = swing == null ? null : armoury.find(swing.weapon, swing.upgrades);
        if (swing == null || weapon == null || ++swing.tick >= weapon.duration()) {
            Attack.MACHINE.request(world, attacker, Attack.READY);
        } else {
            releaseIfDue(world, attacker, swing, weapon);
        }
    }

    private void releaseIfDue(World world, Entity attacker, Swing swing, Weapon weapon) {
        if (swing.released || swing.tick < weapon.release()) {
            return;
        }
        swing.released = true;
        if (weapon.shot() != null) {
            world.despawn(swing.held);
            swing.held = Entity.NONE;
        }
        if (canAfford(world, attacker, weapon)) {
            release(world, attacker, swing, weapon);
        }
    }

    private void release(World world, Entity attacker, Swing swing, Weapon weapon) {
        Arsenal arsenal = world.find(attacker, Arsenal.class);
        if (arsenal != null) {
            arsenal.hearts -= weapon.cost();
        }
        Body body = world.get(attacker, Body.class);
        world.emit(SoundCue.at(weapon.sound(), body));
        if (weapon.noise() > 0) {
            world.emit(new Noise(attacker, "attack", body.x, body.y, weapon.noise()));
        }
        if (weapon.shot() != null) {
            Weapon.Frame frame = weapon.frameAt(swing.tick);
            Missiles.Hand hand =
                    new Missiles.Hand(swing.aim, frame.handX(), swing.y(world, attacker, 0, frame.handY()));
            missiles.launch(world, attacker, weapon, swing.upgrades, hand);
        }
    }

    private void flinch(World world, Hurt hurt) {
        Swing swing = world.find(hurt.entity(), Swing.class);
        Weapon weapon = swing == null ? null : armoury.find(swing.weapon, swing.upgrades);
        if (weapon != null && !weapon.steady()) {
            stop(world, hurt.entity());
        }
    }

    /** The weapon goes at once: an attacker who has died is gone before the state can be left. */
    private static void stop(World world, Entity attacker) {
        if (isAttacking(world, attacker)) {
            putAway(world, attacker);
            Attack.MACHINE.request(world, attacker, Attack.READY);
        }
    }

    private static void putAway(World world, Entity attacker) {
        Swing swing = world.find(attacker, Swing.class);
        if (swing != null) {
            world.despawn(swing.held);
            world.remove(attacker, Swing.class);
        }
    }
}
