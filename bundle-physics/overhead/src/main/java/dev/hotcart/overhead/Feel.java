package dev.hotcart.overhead;

import dev.hotcart.api.Registry;
import dev.hotcart.physics.api.Gait;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;

/** Every value that decides how the movement feels. Speeds are pixels per tick, and rates pixels per tick each tick. */
final class Feel {
    final DoubleSupplier walkSpeed;
    final DoubleSupplier sneakSpeed;
    final DoubleSupplier acceleration;
    final DoubleSupplier braking;
    final DoubleSupplier friction;
    final DoubleSupplier slideFriction;
    final IntSupplier cornerCorrection;

    Feel(Registry registry) {
        walkSpeed = registry.tunable("walkSpeed", 2.0, 0.1, 64, "Top speed in any direction, px/tick");
        sneakSpeed = registry.tunable("sneakSpeed", 0.45, 0.01, 1, "Speed when sneaking, times the top speed");
        acceleration = registry.tunable("acceleration", 0.4, 0.001, 64, "Gain in speed while steering, px/tick²");
        braking = registry.tunable("braking", 0.6, 0.001, 64, "Loss of speed while steering against it, px/tick²");
        friction = registry.tunable("friction", 0.5, 0, 64, "Loss of speed while not steering, px/tick²");
        slideFriction = registry.tunable("slideFriction", 0.2, 0.001, 64, "Loss of speed after a push, px/tick²");
        cornerCorrection =
                registry.tunable("cornerCorrection", 6, 0, 32, "How far a walker is steered round a corner, px");
    }

    /** Nothing jumps or falls. */
    void fill(Gait gait) {
        gait.topSpeed = walkSpeed.getAsDouble();
        gait.acceleration = acceleration.getAsDouble();
        gait.braking = braking.getAsDouble();
        gait.friction = friction.getAsDouble();
    }
}
