package dev.hotcart.runtime.world;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.names.Directory;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.schedule.Kinds;
import dev.hotcart.runtime.schedule.Recipe;
import dev.hotcart.runtime.state.Table;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.text.Suggestion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds entities by the names that people give them. */
final class Cast {
    private final GameWorld world;

    Cast(GameWorld world) {
        this.world = world;
    }

    /**
     * The entities of a name, else those of that kind (first the ones that have no name), else the one of that id. A kind that is
     * ambiguous among those in the world is a {@link Problem}.
     */
    List<Entity> named(String name, String asker) {
        List<Entity> found = name.isEmpty() ? List.of() : entities(origin -> origin.name.equals(name));
        if (!found.isEmpty() || name.isEmpty()) {
            return found;
        }
        Optional<Entity> id = Literals.entity(name);
        if (id.isPresent()) {
            return id.filter(world::exists).stream().toList();
        }
        String kind = presentKinds().find(name.strip(), asker).map(Owned::value).orElse("");
        found = kind.isEmpty() ? List.of() : entities(origin -> origin.name.isEmpty() && origin.kind.equals(kind));
        return found.isEmpty() ? ofKind(kind) : found;
    }

    /** The stored names of the kinds that some entity has. */
    private Directory<String> presentKinds() {
        Kinds kinds = world.schedule().kinds();
        Set<String> present = entities(origin -> !origin.kind.isEmpty()).stream()
                .map(entity -> world.get(entity, Origin.class).kind)
                .collect(Collectors.toCollection(TreeSet::new));
        List<Owned<String>> entries = kinds.directory()
                .entries()
                .map(entry -> new Owned<>(entry.owner(), entry.name(), kinds.keyOf(entry.value())))
                .filter(entry -> present.contains(entry.value()))
                .toList();
        entries.forEach(entry -> present.remove(entry.value()));
        return new Directory<>(
                "kind",
                Stream.concat(
                        entries.stream(),
                        present.stream().map(key -> new Owned<>(Owner.absent(key), Qualified.bare(key), key))));
    }

    /** The one entity of a name. None, or more than one, is a {@link Problem}. */
    Entity one(String name, String asker) {
        List<Entity> found = named(name, asker);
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
            Recipe kind = world.schedule().kinds().running(origin.kind);
            return kind != null && kind.controlled();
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
        for (int index = 0; index < world.state().entities().size(); index++) {
            if (origins.value(index) instanceof Origin origin && test.test(origin)) {
                found.add(world.state().entities().at(index));
            }
        }
        return found;
    }
}
