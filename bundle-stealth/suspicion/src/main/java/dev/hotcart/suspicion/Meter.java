package dev.hotcart.suspicion;

import dev.hotcart.api.Link;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.stealth.api.Eyes;
import dev.hotcart.stealth.api.Glimpse;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;

/** Fills and drains {@link Eyes#suspicion}. */
final class Meter implements Link<Glimpse> {
    private final IntSupplier fillTicks;
    private final IntSupplier drainTicks;
    private final DoubleSupplier halfDistance;
    private final DoubleSupplier motion;
    private final DoubleSupplier crouching;

    Meter(Registry registry) {
        fillTicks = registry.tunable("fillTicks", 24, 1, 3600, "How long a still target at no distance takes to see");
        drainTicks = registry.tunable("drainTicks", 180, 1, 3600, "How long a full meter takes to empty");
        halfDistance = registry.tunable("halfDistance", 64.0, 1, 4096, "Where the meter fills half as fast, px");
        motion = registry.tunable("motion", 0.5, 0, 16, "The share of the rate that each px/tick of speed adds");
        crouching = registry.tunable("crouching", 0.5, 0, 1, "Multiplies the rate for a crouching target");
    }

    @Override
    public void handle(World world, Glimpse glimpse, Next next) {
        Eyes eyes = world.get(glimpse.watcher, Eyes.class);
        double change = glimpse.visible
                ? rate(world.get(glimpse.target, Body.class), glimpse.distance)
                : -1.0 / drainTicks.getAsInt();
        eyes.suspicion = glimpse.visible && glimpse.touching ? 1 : Math.max(0, Math.min(1, eyes.suspicion + change));
        eyes.sees = glimpse.visible && eyes.suspicion == 1;
    }

    private double rate(Body target, double distance) {
        double byDistance = 1 / (1 + distance / halfDistance.getAsDouble());
        double bySpeed = 1 + motion.getAsDouble() * Math.sqrt(target.vx * target.vx + target.vy * target.vy);
        double byStance = target.stance == Stance.CROUCHING ? crouching.getAsDouble() : 1;
        return byDistance * bySpeed * byStance / fillTicks.getAsInt();
    }
}
