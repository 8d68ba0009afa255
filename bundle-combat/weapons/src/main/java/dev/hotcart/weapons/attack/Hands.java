package dev.hotcart.weapons.attack;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.combat.api.Arsenal;
import dev.hotcart.combat.api.Attack;
import dev.hotcart.weapons.armoury.Weapon;
import dev.hotcart.weapons.armoury.WeaponLibrary;
import dev.hotcart.weapons.missile.Aim;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Turns the presses of anyone who has an {@link Arsenal} into attacks, and shows the player's on the HUD. */
final class Hands {
    private final WeaponLibrary armoury;
    private final Aims aims = new Aims();
    private final Claim claim = new Claim();
    private final IntSupplier bufferTicks;
    private final BooleanSupplier upThrows;
    private final BooleanSupplier cyclesAll;

    /** Whether the latest press of attack came with up, so that it keeps its meaning while it waits in the buffer. */
    static final class AttackPress {
        boolean withUp;
    }

    private Hands(Registry registry, WeaponLibrary armoury) {
        this.armoury = armoury;
        bufferTicks = registry.tunable(
                "bufferTicks", 8, 0, Controls.LONGEST_BUFFER, "How early an attack may be pressed, ticks");
        upThrows = registry.tunable("upThrows", true, "Whether up with attack throws the sub-weapon");
        cyclesAll =
                registry.tunable("cyclesAll", true, "Whether cycle also takes sub-weapons that have not been found");
    }

    static void register(Registry registry, WeaponLibrary armoury) {
        Hands hands = new Hands(registry, armoury);
        registry.component(AttackPress.class);
        registry.trait(Player.KIND, Arsenal.class);
        registry.alias("upgrades", Arsenal.class, "upgrades");
        registry.alias("extraShots", Arsenal.class, "extraShots");

        Parts throwing = registry.ability("throw");
        throwing.system("cycle", Phase.THINK, Arsenal.class, Controls.class, hands::cycle);
        throwing.system("throw", Phase.THINK, Arsenal.class, Controls.class, hands::throwSubWeapon)
                .after("cycle");
        registry.ability("attack")
                .system("strike", Phase.THINK, Arsenal.class, Controls.class, hands::strike)
                .after("weapons.throw");
        registry.link("arsenal", Hud.class, hands::show);
    }

    private void cycle(World world, Entity actor, Arsenal arsenal, Controls controls) {
        Weapon next = controls.pressed(Actions.CYCLE) ? nextFor(arsenal) : null;
        if (next != null) {
            controls.spend(Actions.CYCLE);
            WeaponLibrary.equip(arsenal, next);
            world.emit(SoundCue.at("cycle", world.get(actor, Body.class)));
        }
    }

    private @Nullable Weapon nextFor(Arsenal arsenal) {
        return armoury.after(
                arsenal.subWeapon, weapon -> cyclesAll.getAsBoolean() || WeaponLibrary.carries(arsenal, weapon));
    }

    /** Up with attack is left for the main weapon if nothing can be thrown, or if up is a way to aim. */
    private void throwSubWeapon(World world, Entity actor, Arsenal arsenal, Controls controls) {
        if (controls.pressed(Actions.ATTACK)) {
            world.add(actor, new AttackPress()).withUp =
                    controls.y() < 0 && upThrows.getAsBoolean() && aims.of(world, actor) == Aim.SIDE;
        }
        AttackPress press = world.find(actor, AttackPress.class);
        if (!attack(world, actor, controls, Actions.SUB, arsenal.subWeapon) && press != null && press.withUp) {
            attack(world, actor, controls, Actions.ATTACK, arsenal.subWeapon);
        }
    }

    private void strike(World world, Entity actor, Arsenal arsenal, Controls controls) {
        attack(world, actor, controls, Actions.ATTACK, arsenal.weapon);
    }

    /** Spends a waiting press on an attack if one can start, and returns whether it did. */
    private boolean attack(World world, Entity actor, Controls controls, String action, String name) {
        if (!controls.buffered(action, bufferTicks.getAsInt())
                || !Attacks.isFree(world, actor)
                || isHelpless(world, actor)) {
            return false;
        }
        Weapon weapon = armoury.find(name);
        if (weapon == null
                || !Attacks.canAfford(world, actor, weapon.upgraded(Attacks.upgrades(world, actor, weapon)))) {
            return false;
        }
        controls.spend(action);
        // The mover would have turned the body later in this tick, but by then the attack holds its facing.
        Body body = world.get(actor, Body.class);
        body.facing = body.facing.towards(controls.x());
        world.emit(new Attack(actor, name));
        return true;
    }

    /** Whether another bundle has taken all control away, as a grab or a hiding place does. */
    private boolean isHelpless(World world, Entity actor) {
        world.run(claim.of(actor));
        return claim.steering && claim.turning && claim.jumping && claim.stance;
    }

    /** The sub-weapon is pictured as many times as it may be out at once. Hearts are shown while a weapon in hand spends them. */
    private void show(World world, Hud hud, Link.Next next) {
        Arsenal arsenal = world.find(hud.player(world), Arsenal.class);
        if (arsenal != null) {
            Weapon weapon = armoury.find(arsenal.subWeapon);
            if (weapon != null) {
                int shots = Math.max(1, weapon.limit()) + Math.max(0, arsenal.extraShots);
                hud.entries().add(new Hud.Counter("subWeapon", weapon.sheet(), weapon.icon(), shots).asEquipment());
            }
            Weapon main = armoury.find(arsenal.weapon);
            if ((weapon != null && weapon.cost() > 0) || (main != null && main.cost() > 0)) {
                hud.counter("hearts", "loot", "heart", arsenal.hearts);
            }
        }
        next.pass();
    }
}
