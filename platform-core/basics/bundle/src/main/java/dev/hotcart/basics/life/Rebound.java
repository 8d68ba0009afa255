package dev.hotcart.basics.life;

import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Ram;
import dev.hotcart.basics.api.life.Strikable;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.terrain.Direction;
import java.util.function.DoubleSupplier;

/** Throws a body back from what it has struck. */
final class Rebound {
    /** What a ball loses of its speed to a target that it destroys from below or on the way up, in pixels per tick. */
    private static final double SLOWING = 1;

    private final DoubleSupplier leastBounce;

    Rebound(Registry registry) {
        leastBounce =
                registry.tunable("leastBounce", 4.5, 0, 16, "The slowest that a stomp throws a player up, px/tick");
    }

    /** Returns whether the body has rebounded. A second rebound in the same tick would undo the first. */
    boolean from(World world, Damage blow, Ram.Form form, boolean solid) {
        boolean slight = blow.landed && !solid && world.has(blow.target, Strikable.class);
        if (blow.missed || !blow.rebounds || slight || form == Ram.Form.AURA) {
            return false;
        }
        Body body = world.get(blow.source, Body.class);
        Body target = world.get(blow.target, Body.class);
        Health health = world.find(blow.target, Health.class);
        boolean stands = !blow.landed || (health != null && health.points > 0);
        if (!solid && (stands || form == Ram.Form.FEET)) {
            world.emit(SoundCue.at("stomp", target));
        }
        if (form == Ram.Form.FEET) {
            world.emit(Impulse.setY(
                    blow.source, -(blow.bounce > 0 ? blow.bounce : Math.max(body.vy, leastBounce.getAsDouble()))));
            return true;
        }
        // A ball's velocity is changed directly, since an impulse would end its jump.
        if (blow.direction == Direction.DOWN && blow.bounce > 0) {
            body.vy = -blow.bounce;
        } else if (stands) {
            body.vx = 0 - body.vx;
            body.vy = 0 - body.vy;
        } else if (body.grounded) {
            return false;
        } else if (solid || (body.vy >= 0 && body.y < target.y)) {
            body.vy = 0 - body.vy;
        } else {
            body.vy += body.vy < 0 ? SLOWING : -SLOWING;
        }
        return true;
    }
}
