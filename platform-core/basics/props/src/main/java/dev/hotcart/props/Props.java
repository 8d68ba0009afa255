package dev.hotcart.props;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.life.Hazard;
import org.osgi.service.component.annotations.Component;

/** The {@code props} bundle. */
@Component
public final class Props implements Cartridge {
    static final Property<Integer> DAMAGE = Property.integer("damage", 1, 0, 9999);

    @Override
    public void register(Registry registry) {
        Tiling.register(registry);
        Shell.register(registry);
        Block.register(registry);
        Door.register(registry);
        Latches.register(registry);
        FloorButton.register(registry);
        Radio.register(registry);
        Spikes.register(registry);
        Vent.register(registry);
        Flower.register(registry);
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
