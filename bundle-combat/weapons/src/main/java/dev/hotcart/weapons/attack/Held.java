package dev.hotcart.weapons.attack;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.combat.api.Hitbox;
import dev.hotcart.weapons.armoury.Shot;
import dev.hotcart.weapons.armoury.Weapon;
import dev.hotcart.weapons.armoury.WeaponLibrary;
import dev.hotcart.weapons.hit.Hits;
import dev.hotcart.weapons.hit.Teams;
import dev.hotcart.weapons.hit.Walls;
import dev.hotcart.weapons.missile.Aim;

/** A weapon in the hand. A melee weapon's body is its one hitbox, which is moved and resized frame by frame. */
final class Held {
    private static final String KIND = "weapon";

    /** The side of its body in a frame that has no box, in pixels. */
    private static final int HARMLESS_SIZE = 2;

    /** How far above the feet the picture turns when it is aimed up or down, in pixels. */
    private static final int PIVOT_HEIGHT = 20;

    Entity wielder = Entity.NONE;

    static void register(Registry registry, WeaponLibrary armoury, Stances stances) {
        registry.component(Held.class);
        registry.kind(KIND, (world, spawn) -> {
            world.add(spawn.entity(), new Held());
            world.add(spawn.entity(), new Body()).teleport(spawn.x(), spawn.y());
        });
        registry.system("findStance", Phase.CONTACT, Swing.class, Body.class, (world, entity, swing, body) -> {
                    swing.stance = stances.find(world, entity);
                })
                .before("followHand");
        registry.system("followHand", Phase.CONTACT, Held.class, Body.class, (world, entity, held, box) -> {
                    held.follow(world, entity, box, armoury);
                })
                .before(Hits.SYSTEM);
        registry.draw("held", (view, canvas) -> {
            Store<Held> all = view.world().store(Held.class);
            for (int i = 0; i < all.size(); i++) {
                all.at(i).paint(view, canvas, armoury);
            }
        });
    }

    /** Puts a weapon in an attacker's hand, and returns its entity. */
    static Entity draw(World world, Entity attacker, Weapon weapon) {
        Body body = world.get(attacker, Body.class);
        Entity entity = world.spawn(KIND, body.x, body.y);
        world.get(entity, Held.class).wielder = attacker;
        if (weapon.shot() == null) {
            Hitbox hitbox = world.add(entity, new Hitbox());
            hitbox.owner = attacker;
            hitbox.team = Teams.of(world, attacker);
            hitbox.enabled = false;
            world.add(entity, new Walls.Swung());
        }
        return entity;
    }

    private void follow(World world, Entity entity, Body box, WeaponLibrary armoury) {
        Swing swing = world.find(wielder, Swing.class);
        Body body = world.find(wielder, Body.class);
        Weapon weapon = swing == null ? null : armoury.find(swing.weapon, swing.upgrades);
        if (swing == null || body == null || weapon == null) {
            world.despawn(entity);
            return;
        }
        Weapon.Frame frame = weapon.frameAt(swing.tick);
        Box area = frame.box();
        box.facing = body.facing;
        double ahead = area == null ? frame.handX() : area.centreX();
        box.x = body.x + swing.aim.x(body.facing, ahead);
        box.y = swing.y(world, wielder, ahead, area == null ? frame.handY() : area.centreY());
        swing.aim.size(box, area == null ? HARMLESS_SIZE : area.width(), area == null ? HARMLESS_SIZE : area.height());
        Hitbox hitbox = world.find(entity, Hitbox.class);
        if (hitbox != null) {
            weapon.blow().arm(hitbox);
            hitbox.enabled = area != null;
        }
    }

    /** The picture hangs on the wielder and not on the hitbox, so that a designer can move either alone. */
    private void paint(View view, Canvas canvas, WeaponLibrary armoury) {
        World world = view.world();
        Swing swing = world.find(wielder, Swing.class);
        Body body = world.find(wielder, Body.class);
        Sprite sprite = world.find(wielder, Sprite.class);
        Weapon weapon = swing == null ? null : armoury.find(swing.weapon, swing.upgrades);
        if (swing == null || body == null || weapon == null || sprite == null || !sprite.visible) {
            return;
        }
        Weapon.Frame frame = weapon.frameAt(swing.tick);
        if (frame.animation().isEmpty()) {
            return;
        }
        Shot shot = weapon.shot();
        double behind = 1 - view.blend();
        double feetX = body.x - (body.x - body.lastX) * behind;
        double feetY = swing.baseline(world, wielder) - (body.y - body.lastY) * behind;
        Pen pen = swing.aim == Aim.SIDE
                ? canvas.world(sprite.layer + 1)
                : canvas.world(Layers.ACTORS).depth(body.bottom() + (swing.aim == Aim.UP ? -1 : 1));
        pen.rotate(swing.aim.turn(body.facing), feetX, feetY - PIVOT_HEIGHT);
        double x = feetX + body.facing.sign() * frame.handX();
        double y = feetY + frame.handY() + (shot == null ? 0 : shot.height() / 2);
        world.service(Sheets.class).draw(pen, weapon.sheet(), frame.animation(), swing.tick, x, y, body.facing);
    }
}
