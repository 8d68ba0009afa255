package dev.hotcart.basics.api.signal;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Kind;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.SoundCue;
import java.util.function.BiConsumer;

/** Marks an entity that stays out of the game until it is activated. Declare such a kind with {@link #kind}. */
public final class Hidden {
    private static final Property<Boolean> HIDDEN = Property.flag("hidden", false);

    /**
     * Declares a kind that has a signal and the property {@code hidden}.
     *
     * @param type the component that tells the kind's entities from others
     * @param spawner gives an entity what it has even while hidden, which includes a body
     * @param appear gives it all that can be seen or felt: at once, or when it is activated
     */
    public static Kind kind(
            Registry registry,
            String name,
            Class<?> type,
            BiConsumer<World, Spawn> spawner,
            BiConsumer<World, Entity> appear) {
        registry.on("reveal-" + name, Activated.class, (world, activated) -> {
            Entity entity = activated.entity();
            if (world.has(entity, type) && world.has(entity, Hidden.class)) {
                appear.accept(world, entity);
                world.remove(entity, Hidden.class);
                Body body = world.get(entity, Body.class);
                world.emit(SoundCue.at("appear", body));
                world.emit(new Burst("spark", body.x, body.y));
            }
        });
        return registry.kind(name, (world, spawn) -> {
                    Signal signal = world.add(spawn.entity(), new Signal());
                    spawner.accept(world, spawn);
                    signal.active = !spawn.get(HIDDEN);
                    if (signal.active) {
                        appear.accept(world, spawn.entity());
                    } else {
                        world.add(spawn.entity(), new Hidden());
                    }
                })
                .with(HIDDEN);
    }
}
