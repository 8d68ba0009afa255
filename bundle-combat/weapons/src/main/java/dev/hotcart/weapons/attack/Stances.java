package dev.hotcart.weapons.attack;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.combat.api.AttackStance;
import dev.hotcart.weapons.armoury.Weapon;
import dev.hotcart.weapons.armoury.WeaponLibrary;
import java.util.function.IntSupplier;

/** Finds an attack's stance, and what follows from it: the attacker's animation, and how far they may move. */
final class Stances {

    private final WeaponLibrary armoury;
    private final IntSupplier commitTicks;
    private final AttackStance question = new AttackStance();

    Stances(Registry registry, WeaponLibrary armoury) {
        this.armoury = armoury;
        commitTicks = registry.tunable(
                "commitTicks", 5, 0, 600, "How long into an attack one can still crouch, stand or jump, ticks");
        registry.link("ofBody", AttackStance.class, Stances::ofBody).last();
        registry.link("attack", Claim.class, this::restrain).onlyWith(Swing.class);
        registry.link("attack", Pose.class, this::pose).onlyWith(Swing.class);
        registry.want(Sheets.playerTags("attack"));
    }

    String find(World world, Entity attacker) {
        question.entity = attacker;
        question.stance = "";
        return world.run(question).stance;
    }

    private static void ofBody(World world, AttackStance question, Link.Next next) {
        Body body = world.get(question.entity, Body.class);
        if (body.grounded) {
            question.stance = body.stance == Stance.STANDING ? AttackStance.STANDING : AttackStance.CROUCHING;
        } else {
            question.stance = AttackStance.JUMPING;
        }
    }

    /** In the air the stance is left free, so that the mover can stand the body up as it lands. */
    private void restrain(World world, Claim claim, Link.Next next) {
        Swing swing = world.find(claim.entity, Swing.class);
        if (swing != null) {
            boolean planted = !swing.stance.equals(AttackStance.JUMPING);
            boolean committed = swing.tick >= commitTicks.getAsInt();
            claim.turning = true;
            claim.steering |= planted;
            claim.stance |= planted && committed;
            claim.jumping |= planted && committed;
        }
        next.pass();
    }

    private void pose(World world, Pose pose, Link.Next next) {
        Swing swing = world.find(pose.entity, Swing.class);
        Weapon weapon = swing == null ? null : armoury.find(swing.weapon, swing.upgrades);
        if (swing == null || weapon == null) {
            next.pass();
            return;
        }
        pose.frame = weapon.frameAt(swing.tick).pose();
        String tag = switch (swing.stance) {
            case AttackStance.CROUCHING -> "attackCrouch";
            case AttackStance.JUMPING, Movement.ROPE -> "attackAir";
            default -> "attack";
        };
        // An enemy's sheet seldom has a tag for each stance.
        String sheet = world.get(pose.entity, Sprite.class).qualifiedSheet();
        pose.animation = world.service(Sheets.class).duration(sheet, tag) > 0 ? tag : "attack";
    }
}
