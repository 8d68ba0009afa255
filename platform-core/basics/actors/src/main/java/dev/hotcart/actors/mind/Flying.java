package dev.hotcart.actors.mind;

import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.behaviour.Act;
import dev.hotcart.basics.api.behaviour.ActorWords;
import dev.hotcart.basics.api.behaviour.Moves;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.basics.api.space.Trig;

/** The move {@code fly}: to and fro through a player who is in range, and hovering while there is none. */
final class Flying {
    /** In pixels per tick, each tick. */
    private static final Property<Double> TURNING = Property.number("turning", 0.03, 0, 64);

    private static final Property<Double> DIVE = Property.number("dive", 0.9, 0, 64);
    private static final Property<Double> FLUTTER = Property.number("flutter", 0.7, 0, 64);
    private static final Property<Double> OVERSHOOT = Property.number("overshoot", 56, 0, 9999);

    /** It dives as if to be level with its target in this many ticks. */
    private static final double DIVE_TICKS = 24;

    private static final double TICKS_PER_RADIAN = 8;

    private Flying() {}

    static void register(ActorWords words) {
        words.move("fly", Flying::fly, Moves.SPEED, TURNING, DIVE, FLUTTER, OVERSHOOT)
                .playing("fly");
    }

    private static void fly(World world, Act act) {
        Body body = act.body;
        Body prey = act.noticed ? act.target : null;
        if (prey != null && (act.behaviour.ticks == 0 || Math.abs(prey.x - body.x) > act.get(OVERSHOOT))) {
            act.faceTarget();
        }
        double wanted = prey == null ? 0 : body.facing.sign() * act.speed();
        body.vx = act.lastVx + within(wanted - act.lastVx, act.get(TURNING));
        body.vy = (prey == null ? 0 : within((prey.y - body.y) / DIVE_TICKS, act.get(DIVE)))
                + act.get(FLUTTER) * Trig.sin((act.behaviour.ticks + 1.0) / TICKS_PER_RADIAN);
    }

    private static double within(double value, double most) {
        return Lengths.clamp(value, -most, most);
    }
}
