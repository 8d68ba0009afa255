package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.registry.KindDefinition;
import dev.hotcart.runtime.state.Table;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.text.Suggestion;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds entities by the names that people give them. */
final class Cast {
    private final GameWorld world;

    Cast(GameWorld world) {
        this.world = world;
    }

    /** The entities of a name, else those of that kind (first the ones that have no name), else the one of that id. */
    List<Entity> named(String name) {
        String kind = KindDefinition.key(name);
        Stream<Predicate<Origin>> tests = Stream.of(
                origin -> origin.name.equals(name),
                origin -> origin.name.isEmpty() && origin.kind.equals(kind),
                origin -> origin.kind.equals(kind));
        return name.isEmpty()
                ? List.of()
                : tests.map(this::entities)
                        .filter(found -> !found.isEmpty())
                        .findFirst()
                        .orElseGet(() -> Literals.entity(name).filter(world::exists).stream()
                                .toList());
    }

    /** The one entity of a name. None, or more than one, is a {@link Problem}. */
    Entity one(String name) {
        List<Entity> found = named(name);
        if (found.isEmpty()) {
            throw new Problem("there is no entity called \"" + name + "\"" + Suggestion.after(name, names()));
        }
        if (found.size() > 1) {
            throw new Problem(found.size() + " entities go by \"" + name
                    + "\"; give each its own name in Tiled, or use an id such as " + found.get(0));
        }
        return found.get(0);
    }

    List<Entity> ofKind(String key) {
        return key.isEmpty() ? List.of() : entities(origin -> origin.kind.equals(key));
    }

    /** The entities that people steer. */
    List<Entity> controlled() {
        return entities(origin -> {
            KindDefinition kind = world.schedule().kinds().get(origin.kind);
            return kind != null && kind.isControlled();
        });
    }

    /** The names by which scripts can reach entities. */
    Set<String> names() {
        return entities(origin -> true).stream()
                .map(world::nameOf)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toSet());
    }

    private List<Entity> entities(Predicate<Origin> test) {
        Table origins = world.table(Origin.class);
        List<Entity> found = new ArrayList<>();
        for (int index = origins.next(0); index >= 0; index = origins.next(index + 1)) {
            if (test.test((Origin) requireNonNull(origins.value(index)))) {
                found.add(world.state().entities().at(index));
            }
        }
        return found;
    }
}
