package dev.hotcart.runtime.schedule;

import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.runtime.registry.KindDefinition;
import dev.hotcart.runtime.registry.Trait;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that goes into an entity of one running kind.
 *
 * @param key the kind as entities store it
 * @param definition the kind's own, or the one that replaces it
 */
public record Recipe(
        String key,
        KindDefinition definition,
        List<KindDefinition> extensions,
        List<Trait> traits,
        boolean controlled) {
    /** The properties of the spawner and of its extensions. */
    public List<Property<?>> properties(World world) {
        return Stream.concat(Stream.of(definition), extensions.stream())
                .flatMap(step -> step.properties(world).stream())
                .toList();
    }
}
