package dev.hotcart.runtime.data;

import dev.hotcart.api.Scope;
import java.util.Locale;

/** All that is known about stored data without its class. */
public record Schema(String name, Role role, int version, boolean kept, Shape shape) {
    /** Where data is kept. */
    public enum Role {
        /** On entities. A delayed event is too: it waits on an entity of its own. */
        COMPONENT,
        WORLD,
        VIEW,
        PROFILE;

        public static Role of(Scope scope) {
            return valueOf(scope.name());
        }

        public boolean isOfWorld() {
            return this == COMPONENT || this == WORLD;
        }

        /** The role as a message names it. */
        public String describe() {
            return this == COMPONENT ? "a component" : "a " + name().toLowerCase(Locale.ROOT) + " singleton";
        }
    }

    public Schema named(String other) {
        return new Schema(other, role, version, kept, shape);
    }
}
