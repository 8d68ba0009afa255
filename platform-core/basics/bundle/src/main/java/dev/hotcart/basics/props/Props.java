package dev.hotcart.basics.props;

import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.life.Hazard;
import dev.hotcart.basics.contact.Crowd;

/** Registers the props. */
public final class Props {
    static final Property<Integer> DAMAGE = Property.integer("damage", 1, 0, 9999);

    private Props() {}

    public static void register(Registry registry, Crowd crowd) {
        Tiling.register(registry);
        Shell.register(registry);
        Block.register(registry);
        Door.register(registry, crowd);
        FloorButton.register(registry, crowd);
        Radio.register(registry);
        Spikes.register(registry);
        Vent.register(registry, crowd);
        Flower.register(registry, crowd);
        Lava.register(registry);
        Coconut.register(registry);
        Walker.register(registry);
    }

    /** A property that counts ticks, up to an hour's. */
    static Property<Integer> ticks(String name, int initial) {
        return Property.integer(name, initial, 0, 3600 * World.TICKS_PER_SECOND);
    }

    static Hazard hazard(String type, int amount) {
        Hazard hazard = new Hazard();
        hazard.type = type;
        hazard.amount = amount;
        return hazard;
    }
}
