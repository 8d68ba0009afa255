package dev.hotcart.arcade;

import dev.hotcart.api.Fields;
import dev.hotcart.physics.api.provider.Motion;

/** What arcade movement remembers about a body between ticks, beyond the body itself. */
final class ArcadeMotion extends Motion {
    /** Whether it is rising from a jump that letting go would cut short. */
    boolean cuttable;

    /** For how many more ticks it falls through one-way terrain. */
    int dropTicks;

    /** In the air, the part of {@code vx} that came from a moving platform. Steering leaves it alone. */
    double drift;

    /** The upward speed of the platform that it last stood on, which a jump adds to its own. */
    double lift;

    /** In version 1, {@code jumping} lasted only while the rise could be cut, and {@code hasAirMove} for the jump. */
    static void migrate(Fields old) {
        boolean rising = Boolean.TRUE.equals(old.get("jumping"));
        boolean hasAirMove = Boolean.TRUE.equals(old.get("hasAirMove"));
        old.set("cuttable", rising)
                .set("jumping", rising || hasAirMove)
                .set("airMoveUsed", rising && !hasAirMove)
                .remove("hasAirMove");
    }

    @Override
    public void endJump() {
        super.endJump();
        cuttable = false;
    }

    @Override
    public void forget() {
        super.forget();
        dropTicks = 0;
        drift = 0;
        lift = 0;
    }
}
