package dev.hotcart.stealth.contract;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.stealth.api.Acoustics;
import dev.hotcart.stealth.api.Alarm;
import dev.hotcart.stealth.api.Ears;
import dev.hotcart.stealth.api.Errand;
import dev.hotcart.stealth.api.Eyes;
import dev.hotcart.stealth.api.Guard;
import dev.hotcart.stealth.api.Heard;
import dev.hotcart.stealth.api.Light;
import dev.hotcart.stealth.api.Lighting;
import dev.hotcart.stealth.api.Muffler;
import dev.hotcart.stealth.api.Pathfinding;
import dev.hotcart.stealth.api.Waypoint;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Declares stealth's data, the {@code sight} slot, and the neutral answers of its services. */
@Component
public final class StealthContract implements Cartridge {
    @Override
    public void register(Registry registry) {
        Stream.of(Light.class, Eyes.class, Ears.class, Muffler.class, Guard.class, Errand.class)
                .forEach(registry::component);
        Stream.of(Heard.class, Alarm.class).forEach(registry::event);
        StealthWords.register(registry);
        registry.slot("sight", "threshold");
        registry.service(Lighting.class, (world, x, y) -> 100);
        registry.service(Acoustics.class, (world, fromX, fromY, toX, toY) -> 0);
        registry.service(
                Pathfinding.class,
                (world, query) -> query.waypoints.add(new Waypoint(query.x, query.y, Waypoint.Way.WALK)));
        registry.alias("sees", Eyes.class, "sees");
        registry.alias("threshold", Eyes.class, "threshold");
        registry.alias("state", Guard.class, "state");
    }
}
