package dev.hotcart.arcade;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;
import dev.hotcart.physics.api.provider.Mover;
import org.jspecify.annotations.Nullable;

/** The chain through which the abilities say what a body wishes to do in this tick. None of them moves it. */
final class Stride implements Personal {
    /** -1 for left, 1 for right, 0 for neither. */
    int steering;

    /** The share of the top speed that is wanted. */
    double effort;

    boolean crouches;
    boolean rolls;
    boolean jumps;
    boolean dropsThrough;

    private @Nullable Mover mover;

    /** Starts again for a body, with no wishes. */
    Stride of(Mover body) {
        mover = body;
        steering = 0;
        effort = 1;
        crouches = false;
        rolls = false;
        jumps = false;
        dropsThrough = false;
        return this;
    }

    Mover mover() {
        return requireNonNull(mover, "no body is in hand");
    }

    @Override
    public Entity subject() {
        return mover().entity;
    }
}
