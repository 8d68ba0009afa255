package dev.hotcart.weapons.attack;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.combat.api.AttackStance;
import dev.hotcart.weapons.missile.Aim;

/** An attack in progress, on its attacker. It is there for exactly as long as the state {@code attacking}. */
final class Swing {
    /** How far above the feet the hand of an actor of the usual size is, standing and in a crouch, in pixels. */
    private static final int HAND = 20;

    private static final int LOW_HAND = 11;

    String weapon = "";
    int upgrades;

    /** From 0, not counting hit-stop. */
    int tick;

    String stance = AttackStance.STANDING;
    Aim aim = Aim.SIDE;

    /** Whether it has been paid for and, if it is a throw, thrown. */
    boolean released;

    /** The weapon's entity, while it is in the hand. */
    Entity held = Entity.NONE;

    /**
     * The level that a weapon file's heights are measured from. Any player may pick up any weapon, so it goes up and
     * down with their hand. An enemy's weapon is made for that enemy.
     */
    double baseline(World world, Entity attacker) {
        Stature size = world.has(attacker, Player.class) ? Stature.of(world, attacker) : Stature.USUAL;
        int hand = stance.equals(AttackStance.CROUCHING)
                ? LOW_HAND * size.lowHeight() / Stature.USUAL.lowHeight()
                : HAND * size.height() / Stature.USUAL.height();
        return world.get(attacker, Body.class).bottom() + (HAND - hand);
    }

    /** The y of a place that a weapon file gives as some way ahead, and at some height. */
    double y(World world, Entity attacker, double ahead, double down) {
        return aim == Aim.SIDE ? baseline(world, attacker) + down : world.get(attacker, Body.class).y + aim.y(ahead);
    }
}
