package dev.hotcart.runtime.world;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.runtime.data.Primitive;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.text.Suggestion;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The properties that code or a script gives to a new entity, checked and put as a level would hold them. */
final class GivenProperties {
    /** Names the entity, unless its kind has such a property. */
    private static final String NAME = "name";

    private final Map<String, Object> values = new HashMap<>();
    private final Map<String, Entity> entities = new HashMap<>();
    private String name = "";

    GivenProperties(String kind, List<Property<?>> declared, Map<String, ?> given, Cast cast) {
        given.forEach((key, value) -> {
            Property<?> property = declared.stream()
                    .filter(each -> each.name().equalsIgnoreCase(key))
                    .findFirst()
                    .orElse(null);
            if (property == null && key.equals(NAME)) {
                name = value.toString();
            } else if (property == null) {
                throw new Problem("a " + kind + " has no property \"" + key + "\""
                        + Suggestion.after(
                                key, declared.stream().map(Property::name).toList()));
            } else if (property.type() == Property.Type.OBJECT) {
                entities.put(
                        property.name(),
                        value instanceof Entity entity ? entity : cast.one(value.toString(), Owner.NOBODY));
            } else {
                values.put(key, value instanceof Enum<?> constant ? constant.name() : Primitive.plain(value));
                property.from(values());
            }
        });
    }

    Properties values() {
        return values.isEmpty() ? Properties.NONE : new Properties(values);
    }

    /** What the object properties refer to. */
    Map<String, Entity> entities() {
        return entities;
    }

    String name() {
        return name;
    }
}
