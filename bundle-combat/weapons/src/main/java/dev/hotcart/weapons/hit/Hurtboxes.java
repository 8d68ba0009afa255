package dev.hotcart.weapons.hit;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.combat.api.Hurtbox;

/** Says where entities can be hit. */
final class Hurtboxes {
    private Hurtboxes() {}

    /** Makes a box the area in which an entity can be hit, and returns whether it has one. */
    static boolean measure(World world, Entity entity, Body area) {
        Body body = world.find(entity, Body.class);
        Hurtbox hurtbox = world.find(entity, Hurtbox.class);
        if (body == null || (hurtbox != null && !hurtbox.enabled)) {
            return false;
        }
        area.x = hurtbox == null ? body.x : body.x + body.facing.sign() * hurtbox.offsetX;
        area.y = hurtbox == null ? body.y : body.y + hurtbox.offsetY;
        area.halfWidth = hurtbox == null ? body.halfWidth : hurtbox.halfWidth;
        area.halfHeight = hurtbox == null ? body.halfHeight : hurtbox.halfHeight;
        area.duck = hurtbox == null ? body.duck : 0;
        return true;
    }

    /** The furthest that any hurtbox reaches from its body's centre, in pixels. */
    static double reach(World world) {
        Store<Hurtbox> all = world.store(Hurtbox.class);
        double reach = 0;
        for (int i = 0; i < all.size(); i++) {
            Hurtbox box = all.at(i);
            reach = Math.max(
                    reach, Math.max(Math.abs(box.offsetX) + box.halfWidth, Math.abs(box.offsetY) + box.halfHeight));
        }
        return reach;
    }
}
