package dev.hotcart.weapons.attack;

import dev.hotcart.api.Entity;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.combat.api.AttackStance;
import dev.hotcart.weapons.missile.Aim;

/** An attack in progress, on its attacker. It is there for exactly as long as the state {@code attacking}. */
final class Swing {
    /** How much lower the hand is in a crouch, in pixels. */
    private static final double CROUCH_DROP = 9;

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

    /** The level that a weapon file's heights are measured from. */
    double baseline(Body body) {
        return body.bottom() + (stance.equals(AttackStance.CROUCHING) ? CROUCH_DROP : 0);
    }

    /** The y of a place that a weapon file gives as some way ahead, and at some height. */
    double y(Body body, double ahead, double down) {
        return aim == Aim.SIDE ? baseline(body) + down : body.y + aim.y(ahead);
    }
}
