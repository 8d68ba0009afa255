package dev.hotcart.scenes;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Data;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.scene.SceneStep;
import org.jspecify.annotations.Nullable;

/** Says where something that a step names is. It may be a bare point or box in the map. */
final class Places {
    private Places() {}

    /** The entity's body, or a body that covers its object, or null. */
    static @Nullable Body of(World world, Entity entity) {
        Body body = world.find(entity, Body.class);
        if (body != null || !world.exists(entity)) {
            return body;
        }
        return world.level().objects().stream()
                .filter(object -> world.entityOf(object).equals(entity))
                .findFirst()
                .map(object -> Body.filling(object.bounds()))
                .orElse(null);
    }

    /** The first entity of a name, or {@link Entity#NONE} if all are gone. */
    static Entity first(World world, SceneStep step, Data name) {
        return step.find(world, name).stream().findFirst().orElse(Entity.NONE);
    }
}
