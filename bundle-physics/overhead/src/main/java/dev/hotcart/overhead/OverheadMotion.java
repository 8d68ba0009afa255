package dev.hotcart.overhead;

import dev.hotcart.physics.api.provider.Motion;

/** What overhead movement remembers about a body between ticks, beyond the body itself. */
final class OverheadMotion extends Motion {
    Heading heading = Heading.RIGHT;

    /** Whether a push has it off its feet, until it has slowed enough. */
    boolean sliding;

    @Override
    public void forget() {
        super.forget();
        sliding = false;
    }
}
