package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import java.util.List;

/** The surroundings that do no damage, by the names with which {@link Resistances#ignores} lists them. */
public final class Surroundings {
    public static final String GRAVITY = "gravity";
    public static final String PIT = "pit";
    public static final String SPRING = "spring";
    public static final String WATER = "water";
    public static final String VENT = "vent";
    public static final String CONVEYOR = "conveyor";

    /** Being carried by any solid that moves. */
    public static final String PLATFORM = "platform";

    static final List<String> ALL = List.of(GRAVITY, PIT, SPRING, WATER, VENT, CONVEYOR, PLATFORM);

    private Surroundings() {}

    /** Whether an entity is subject to one of these, or to one of another bundle's that its data may name. */
    public static boolean actOn(World world, Entity entity, String surrounding) {
        Resistances resistances = world.find(entity, Resistances.class);
        for (int i = 0; resistances != null && i < resistances.ignores.size(); i++) {
            if (resistances.ignores.get(i).name().equals(surrounding)) {
                return false;
            }
        }
        return true;
    }
}
