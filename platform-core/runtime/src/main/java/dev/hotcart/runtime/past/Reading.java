package dev.hotcart.runtime.past;

import dev.hotcart.api.Entity;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a path holds at one moment.
 *
 * @param entity the one that it goes through, or {@link Entity#NONE}
 * @param component the class of the component that holds it, if it is one component's
 * @param present false if the path leads nowhere
 * @param text the value as {@code get} prints it
 */
public record Reading(
        Entity entity,
        @Nullable Class<?> component,
        boolean present,
        @Nullable Object value,
        String text) {
    public static Reading absent(Entity entity) {
        return new Reading(entity, null, false, null, "none");
    }

    boolean isLike(Reading other) {
        return present == other.present && Objects.equals(value, other.value);
    }
}
