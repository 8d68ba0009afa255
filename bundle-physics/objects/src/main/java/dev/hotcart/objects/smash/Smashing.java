package dev.hotcart.objects.smash;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Solid;
import dev.hotcart.objects.prop.Touch;
import dev.hotcart.physics.api.Attacking;

/**
 * Lets an attacking player through {@link Fragile} solids. A mover loses its speed to whatever it meets, so they stop
 * being solid for the one move in which it might, and what it then overlaps is broken.
 */
public final class Smashing {
    /** How far a player may get in one tick beyond their present speed, as when a dash starts, in pixels. */
    private static final int LUNGE = 16;

    /** A mover that keeps fractions of a pixel may rest this far in a surface. */
    private static final int CONTACT = 1;

    private final Attacking attacking = new Attacking();

    private Smashing() {}

    public static void register(Registry registry) {
        registry.component(Fragile.class);
        registry.event(Smashed.class);
        registry.system("giveWay", Phase.THINK, Player.class, Body.class, new Smashing()::giveWay)
                .last();
        registry.system("smash", Phase.CONTACT, Smashing::smashAll).first();
        Monitor.register(registry);
        Breakable.register(registry);
    }

    private void giveWay(World world, Entity player, Player marker, Body body) {
        // Invincibility attacks too, but only a ball or a fall breaks things.
        boolean strikes = body.stance == Stance.ROLLING || (!body.grounded && body.vy > 0);
        if (!strikes || !Touch.isAlive(world, player) || !world.run(attacking.of(player)).attacking) {
            return;
        }
        Store<Fragile> all = world.store(Fragile.class);
        for (int i = 0; i < all.size(); i++) {
            Fragile fragile = all.at(i);
            Body box = world.get(all.entity(i), Body.class);
            Direction blow = approach(body, box);
            boolean underfoot = body.grounded && blow == Direction.DOWN;
            if (isInReach(body, box) && fragile.givesTo(blow) && !underfoot) {
                fragile.attacker = player;
                fragile.blow = blow;
                world.get(all.entity(i), Solid.class).enabled = false;
            }
        }
    }

    private static boolean isInReach(Body body, Body box) {
        return Math.abs(body.x - box.x) < body.halfWidth + box.halfWidth + Math.abs(body.vx) + LUNGE
                && Math.abs(body.y - box.y) < body.halfHeight + box.halfHeight + Math.abs(body.vy) + LUNGE;
    }

    /** A player who is beside the box comes from the side, however high they are. */
    private static Direction approach(Body body, Body box) {
        boolean inColumn = Math.abs(body.x - box.x) < body.halfWidth + box.halfWidth;
        if (body.bottom() <= box.top() + CONTACT && (inColumn || body.grounded)) {
            return Direction.DOWN;
        }
        if (body.top() >= box.bottom() - CONTACT && inColumn) {
            return Direction.UP;
        }
        return body.x < box.x ? Direction.RIGHT : Direction.LEFT;
    }

    private static void smashAll(World world) {
        Store<Fragile> all = world.store(Fragile.class);
        for (int i = 0; i < all.size(); i++) {
            Fragile fragile = all.at(i);
            if (!fragile.attacker.equals(Entity.NONE)) {
                world.get(all.entity(i), Solid.class).enabled = true;
                smash(world, all.entity(i), fragile);
                fragile.attacker = Entity.NONE;
            }
        }
    }

    private static void smash(World world, Entity entity, Fragile fragile) {
        Body box = world.get(entity, Body.class);
        Body body = world.find(fragile.attacker, Body.class);
        if (body == null || !body.overlaps(box) || (body.grounded && body.bottom() <= box.top() + CONTACT)) {
            return;
        }
        int way = fragile.blow.x();
        if (way == 0 || Math.abs(body.vx) >= fragile.leastSpeed) {
            world.remove(entity, Fragile.class);
            world.remove(entity, Solid.class);
            world.emit(new Smashed(entity, fragile.attacker, fragile.blow, body.vy));
        } else {
            body.x = box.x - way * (box.halfWidth + body.halfWidth);
            world.emit(Impulse.setX(fragile.attacker, 0));
        }
    }
}
