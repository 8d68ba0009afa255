package dev.hotcart.arcade;

import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.physics.api.Gait;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;

/** Every value that decides how the movement feels. Speeds are pixels per tick, and rates pixels per tick each tick. */
final class Feel {
    final DoubleSupplier runSpeed;
    final DoubleSupplier acceleration;
    final DoubleSupplier braking;
    final DoubleSupplier friction;
    final DoubleSupplier overspeedDrag;
    final DoubleSupplier airControl;

    final DoubleSupplier jumpHeight;
    final DoubleSupplier riseTicks;
    final DoubleSupplier riseDistance;
    final DoubleSupplier fallGravity;
    final DoubleSupplier fallLimit;
    final DoubleSupplier jumpCut;
    final IntSupplier coyoteTicks;
    final IntSupplier bufferTicks;
    final BooleanSupplier buffersRoll;
    final IntSupplier cornerCorrection;

    final DoubleSupplier crawlSpeed;
    final DoubleSupplier rollFrom;
    final DoubleSupplier rollSpeed;
    final DoubleSupplier rollFriction;

    Feel(Registry registry) {
        runSpeed = registry.tunable("runSpeed", 2.5, 0.1, 64, "Top running speed, px/tick");
        acceleration = registry.tunable("acceleration", 0.25, 0.001, 64, "Gain in speed while steering, px/tick²");
        braking = registry.tunable("braking", 0.45, 0.001, 64, "Loss of speed while steering against it, px/tick²");
        friction = registry.tunable("friction", 0.3, 0, 64, "Loss of speed while not steering, px/tick²");
        overspeedDrag = registry.tunable("overspeedDrag", 0.1, 0, 64, "Loss of speed above the top speed, px/tick²");
        airControl = registry.tunable("airControl", 0.65, 0, 1, "The share of those four rates that acts in the air");

        jumpHeight = registry.tunable("jumpHeight", 48.0, 1, 2048, "Height of a held jump, px");
        riseTicks = registry.tunable("riseTicks", 18.0, 1, 600, "Time to the top of a held jump, ticks");
        riseDistance = registry.tunable(
                "riseDistance", 0.0, 0, 2048, "Distance run to the top of a held jump, px; 0 uses riseTicks instead");
        fallGravity = registry.tunable("fallGravity", 1.7, 0.1, 16, "Gravity when falling, times that when rising");
        fallLimit = registry.tunable("fallLimit", 7.0, 0.1, 256, "Fastest fall, px/tick");
        jumpCut = registry.tunable("jumpCut", 0.45, 0, 1, "The share of upward speed kept when jump is let go");
        coyoteTicks = registry.tunable("coyoteTicks", 6, 0, 600, "How long after leaving a ledge a jump works, ticks");
        bufferTicks = registry.tunable(
                "bufferTicks", 6, 0, Controls.LONGEST_BUFFER, "How early a jump or roll may be pressed, ticks");
        buffersRoll = registry.tunable("buffersRoll", true, "Whether a press of down waits for a roll, as jump does");
        cornerCorrection =
                registry.tunable("cornerCorrection", 6, 0, 32, "How far a jump is shifted round a ceiling, px");

        crawlSpeed = registry.tunable("crawlSpeed", 0.3, 0.01, 1, "Speed when crouching, times the top speed");
        rollFrom = registry.tunable("rollFrom", 0.6, 0.01, 16, "Least speed for a roll, times the top speed");
        rollSpeed = registry.tunable("rollSpeed", 1.4, 0, 16, "Speed that a roll starts at, times the top speed");
        rollFriction = registry.tunable("rollFriction", 0.07, 0, 64, "Loss of speed while rolling, px/tick²");
    }

    /** A jump is authored by its height and time; the rest follows. */
    void fill(Gait gait) {
        double height = jumpHeight.getAsDouble();
        double distance = riseDistance.getAsDouble();
        double rise = distance > 0 ? distance / runSpeed.getAsDouble() : riseTicks.getAsDouble();
        gait.topSpeed = runSpeed.getAsDouble();
        gait.acceleration = acceleration.getAsDouble();
        gait.braking = braking.getAsDouble();
        gait.friction = friction.getAsDouble();
        gait.jumpSpeed = 2 * height / rise;
        gait.gravity = 2 * height / (rise * rise);
        gait.fallGravity = gait.gravity * fallGravity.getAsDouble();
        gait.jumpCutSpeed = gait.jumpSpeed * jumpCut.getAsDouble();
    }
}
