package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;

/**
 * The event that pushes a body, whoever moves it. Basics changes the velocity, and lifts the body off the ground if it
 * now points away from it. Movement providers also handle it, to end a jump's own rules such as variable height.
 *
 * <p>An impulse changes the velocity's part along one axis and leaves the other alone.
 */
public record Impulse(Entity entity, Mode mode, boolean vertical, double speed) {
    /** What an impulse does with the speed that the body has. */
    public enum Mode {
        ADD,
        SET
    }

    public static Impulse addX(Entity entity, double speed) {
        return new Impulse(entity, Mode.ADD, false, speed);
    }

    public static Impulse addY(Entity entity, double speed) {
        return new Impulse(entity, Mode.ADD, true, speed);
    }

    public static Impulse setX(Entity entity, double speed) {
        return new Impulse(entity, Mode.SET, false, speed);
    }

    public static Impulse setY(Entity entity, double speed) {
        return new Impulse(entity, Mode.SET, true, speed);
    }
}
