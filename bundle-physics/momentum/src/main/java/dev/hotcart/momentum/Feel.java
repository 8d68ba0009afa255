package dev.hotcart.momentum;

import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.physics.api.Gait;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;

/** The tunables. Speeds are pixels per tick, and rates pixels per tick each tick; each is rounded to 1/256. */
final class Feel {
    final DoubleSupplier topSpeed;
    final DoubleSupplier acceleration;
    final DoubleSupplier braking;
    final DoubleSupplier friction;
    final DoubleSupplier rollBraking;
    final DoubleSupplier gravity;
    final DoubleSupplier hurtGravity;
    final DoubleSupplier jumpSpeed;
    final DoubleSupplier jumpCutSpeed;
    final DoubleSupplier slopePull;
    final DoubleSupplier rollSlopePull;
    final DoubleSupplier dashSpeed;
    final DoubleSupplier knockBackSpeed;
    final DoubleSupplier knockBackLift;
    final IntSupplier coyoteTicks;
    final IntSupplier bufferTicks;
    final BooleanSupplier buffersRoll;
    final BooleanSupplier standsInDips;

    Feel(Registry registry) {
        topSpeed = registry.tunable("topSpeed", 6.0, 0.1, 64, "Top running speed, px/tick");
        acceleration = registry.tunable(
                "acceleration", 0.046875, 0.004, 16, "Gain in speed while steering, px/tick²; double in the air");
        braking = registry.tunable("braking", 0.5, 0.004, 16, "Loss of speed while steering against it, px/tick²");
        friction = registry.tunable(
                "friction", 0.046875, 0, 16, "Loss of speed while not steering, px/tick²; half when rolling");
        rollBraking = registry.tunable("rollBraking", 0.125, 0, 16, "Braking while rolling, px/tick²");
        gravity = registry.tunable("gravity", 0.21875, 0, 16, "Pull on an airborne body, px/tick²");
        hurtGravity = registry.tunable("hurtGravity", 0.1875, 0.004, 16, "The most gravity in a knock-back, px/tick²");
        jumpSpeed = registry.tunable("jumpSpeed", 6.5, 0, 64, "Speed that a jump starts with, px/tick");
        jumpCutSpeed = registry.tunable("jumpCutSpeed", 4.0, 0, 64, "Fastest rise once jump is let go, px/tick");
        slopePull = registry.tunable("slopePull", 0.125, 0, 16, "Pull down a sheer slope on foot, px/tick²");
        rollSlopePull = registry.tunable(
                "rollSlopePull", 0.3125, 0, 16, "Pull down a sheer slope when rolling, px/tick²; a quarter uphill");
        dashSpeed = registry.tunable(
                "dashSpeed",
                8.0,
                0,
                64,
                "Least speed of a spin dash or drop dash, px/tick; the most is half as much again");
        knockBackSpeed =
                registry.tunable("knockBackSpeed", 2.0, 0, 16, "How fast a blow throws a player back, px/tick");
        knockBackLift = registry.tunable("knockBackLift", 4.0, 0, 16, "How fast a blow throws a player up, px/tick");
        coyoteTicks = registry.tunable("coyoteTicks", 0, 0, 600, "How long after leaving a ledge a jump works, ticks");
        bufferTicks = registry.tunable(
                "bufferTicks", 0, 0, Controls.LONGEST_BUFFER, "How early a jump or roll may be pressed, ticks");
        buffersRoll = registry.tunable("buffersRoll", true, "Whether a press of down waits for a roll, as jump does");
        standsInDips = registry.tunable("standsInDips", true, "Whether a player stands upright at the bottom of a dip");
    }

    void fill(Gait gait) {
        gait.topSpeed = topSpeed.getAsDouble();
        gait.acceleration = acceleration.getAsDouble();
        gait.braking = braking.getAsDouble();
        gait.friction = friction.getAsDouble();
        gait.gravity = gravity.getAsDouble();
        gait.fallGravity = gait.gravity;
        gait.jumpSpeed = jumpSpeed.getAsDouble();
        gait.jumpCutSpeed = jumpCutSpeed.getAsDouble();
    }
}
