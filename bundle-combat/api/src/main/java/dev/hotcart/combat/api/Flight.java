package dev.hotcart.combat.api;

import dev.hotcart.api.Entity;
import java.util.Map;

/**
 * The chain that steers a thrown weapon, each tick. The link that knows the motion sets the velocity of the weapon's
 * {@code Body} and answers; combat then moves it.
 *
 * <pre>{@code
 * registry.link("wave", Flight.class, (world, flight, next) -> {
 *     if (!flight.motion.equals("wave")) {
 *         next.pass();
 *         return;
 *     }
 *     world.get(flight.entity, Body.class).vy = flight.parameter("height", 2) * Trig.cos(flight.ticks / 6.0);
 * });
 * }</pre>
 */
public final class Flight {
    public Entity entity = Entity.NONE;
    public Entity thrower = Entity.NONE;

    /** The motion that the weapon's file names. */
    public String motion = "";

    /** How long it has flown. */
    public int ticks;

    /** The other numbers in the file's motion table. */
    public Map<String, Double> parameters = Map.of();

    /** The answer: whether the flight is over, so that the weapon vanishes. */
    public boolean finished;

    public double parameter(String name, double ifAbsent) {
        Double value = parameters.get(name);
        return value == null ? ifAbsent : value;
    }
}
