package dev.hotcart.api.level;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import org.osgi.annotation.versioning.ProviderType;

/**
 * An object on its way to becoming an entity. A {@link Problem} from the spawner refuses the level, with the file and
 * the object put in front of it.
 */
@ProviderType
public interface Spawn {
    /** The entity that was reserved for the object. */
    Entity entity();

    MapObject object();

    /** Where an actor stands: the object's point, or the bottom centre of its box. */
    default double x() {
        return object().bounds().centreX();
    }

    default double y() {
        return object().bounds().bottom();
    }

    default <T> T get(Property<T> property) {
        return property.from(object().properties());
    }

    /** The entity of the object that a property refers to, spawned yet or not, or {@link Entity#NONE}. */
    Entity entity(Property<Properties.Reference> property);

    /** Whether the entity was in play before this code came, as it can be for an extension, or in an old save. */
    boolean isLate();

    /** Reports that the object is incomplete, without refusing the level. */
    void warn(String message);
}
