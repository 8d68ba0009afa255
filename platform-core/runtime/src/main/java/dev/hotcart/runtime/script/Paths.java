package dev.hotcart.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.runtime.data.Primitive;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.registry.Alias;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.Tunable;
import dev.hotcart.runtime.schedule.Status;
import dev.hotcart.runtime.state.Table;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.text.Suggestion;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the paths of {@code get}, {@code set} and {@code expect}. The level's own names are tried first, so that no
 * bundle can change what an existing script means.
 */
record Paths(Game game) {

    Target resolve(String path) {
        if (path.equals("tick")) {
            return new Target.Computed(path, world().tick());
        }
        Problem ofEntity = null;
        // A name in Tiled may itself hold dots.
        for (int dot = path.lastIndexOf('.'); dot > 0; dot = path.lastIndexOf('.', dot - 1)) {
            String name = path.substring(0, dot);
            if (!find(name).isEmpty()) {
                try {
                    return ofEntity(
                            entity(name), name, List.of(path.substring(dot + 1).split("\\.", -1)));
                } catch (Problem problem) {
                    ofEntity = ofEntity == null ? problem : ofEntity;
                }
            }
        }
        Problem cause = ofEntity;
        return global(path).orElseThrow(() -> cause == null ? unknown(path) : cause);
    }

    private Optional<Target> global(String path) {
        Tunable tunable = game.library().tunable(path).orElse(null);
        if (tunable != null) {
            return Optional.of(new Target.OfTunable(tunable));
        }
        List<String> steps = List.of(path.split("\\.", -1));
        return singletons()
                .filter(table -> table.type().name().equals(steps.get(0)))
                .findFirst()
                .map(table -> new Target.OfField(this, table, 0, steps.subList(1, steps.size())));
    }

    private Stream<Table> singletons() {
        return Stream.of(game.simulation().state(), game.view().state())
                .flatMap(state -> state.tables().stream())
                .filter(table -> table.type().schema().role() != Schema.Role.COMPONENT && table.value(0) != null);
    }

    private Problem unknown(String path) {
        String head = path.replaceFirst("\\..*", "");
        Set<String> tunables = game.library().tunables().keySet();
        if (game.library().bundle(head).isPresent()) {
            return new Problem("there is no tunable called \"" + path + "\""
                    + Suggestion.after(
                            path,
                            tunables.stream()
                                    .filter(name -> name.startsWith(head + "."))
                                    .toList()));
        }
        if (!find(head).isEmpty()) {
            return new Problem(head + " is an entity; name one of its values, as in " + head + ".x, or use inspect");
        }
        Set<String> names = game.simulation().names();
        String hint = names.isEmpty()
                ? "; load a level first"
                : Suggestion.after(
                        head, Stream.concat(names.stream(), Stream.of("tick")).toList());
        return new Problem("there is no entity, tunable or singleton called \"" + head + "\"" + hint);
    }

    private Target ofEntity(Entity entity, String name, List<String> steps) {
        List<Alias> aliases =
                game.simulation().schedule().runningFirst(Contribution::aliases).toList();
        for (Alias alias : aliases) {
            Target target = steps.equals(List.of(alias.name())) ? follow(alias, entity, name) : null;
            if (target != null) {
                return target;
            }
        }
        List<Table> tables = components(entity);
        for (Table table : tables) {
            if (table.type().name().equals(steps.get(0))) {
                return new Target.OfField(this, table, entity.index(), steps.subList(1, steps.size()));
            }
        }
        for (Alias alias : aliases) {
            if (steps.equals(List.of(alias.name()))) {
                refuseIfOff(alias, name);
            }
        }
        Stream<String> usable = aliases.stream()
                .filter(alias -> follow(alias, entity, name) != null)
                .map(Alias::name);
        List<String> known = Stream.concat(
                        usable, tables.stream().map(table -> table.type().name()))
                .toList();
        throw new Problem(name + " has no \"" + steps.get(0) + "\"" + Suggestion.after(steps.get(0), known));
    }

    private void refuseIfOff(Alias alias, String entity) {
        String bundle = alias.author().bundle().name();
        Status status = game.simulation().schedule().status(bundle);
        if (!status.isActive()) {
            String fix = switch (status.standing()) {
                case STANDBY -> "choose it with: use " + bundle;
                case DISABLED -> "enable it or its domain";
                default -> "the command bundles tells how it stands";
            };
            throw new Problem(entity + " has no \"" + alias.name() + "\" while " + bundle + " is not running; " + fix);
        }
    }

    List<Table> components(Entity entity) {
        return game.simulation().state().componentsOf(entity);
    }

    /** Every value of an entity, by the path that follows its name: the aliases, then each component's fields. */
    Map<String, @Nullable Object> fields(Entity entity) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        game.simulation().schedule().runningFirst(Contribution::aliases).forEach(alias -> {
            Target target = follow(alias, entity, entity.toString());
            if (target != null) {
                fields.putIfAbsent(alias.name(), target.read());
            }
        });
        for (Table table : components(entity)) {
            Target.OfField whole = new Target.OfField(this, table, entity.index(), List.of());
            // An alias hides the component of its name, but not that component's fields.
            whole.leaves(fields::putIfAbsent);
        }
        return fields;
    }

    private @Nullable Target follow(Alias alias, Entity entity, String name) {
        if (alias instanceof Alias.OfField field) {
            Table table = requireNonNull(game.simulation().state().table(field.component()));
            return table.find(entity) == null
                    ? null
                    : new Target.OfField(
                            this, table, entity.index(), List.of(field.field().split("\\.", -1)));
        }
        if (!game.simulation().schedule().status(alias.author().bundle().name()).isActive()) {
            return null;
        }
        List<Object> result = new ArrayList<>(1);
        game.simulation().caller().call(alias.author(), () -> {
            Object value = ((Alias.Computed) alias).reader().apply(world(), entity);
            if (value != null) {
                result.add(
                        value instanceof Enum<?> constant ? Literals.spell(constant.name()) : Primitive.plain(value));
            }
        });
        return result.isEmpty() ? null : new Target.Computed(name + "." + alias.name(), result.get(0));
    }

    /** The one entity of a name. */
    Entity entity(String name) {
        return game.simulation().entity(name);
    }

    private List<Entity> find(String name) {
        return game.simulation().named(name);
    }

    /** A plain value as {@code get} prints it. An entity goes by its name if that is unique. */
    String show(@Nullable Object value) {
        if (value instanceof Double number) {
            return Literals.of(number);
        }
        if (value instanceof Entity entity) {
            String name = world().nameOf(entity);
            return find(name).equals(List.of(entity)) ? name : entity.toString();
        }
        if (value instanceof List<?> list) {
            return list.stream().map(this::show).collect(Collectors.joining(",", "[", "]"));
        }
        if (value instanceof Map<?, ?> fields) {
            return fields.entrySet().stream()
                    .map(field -> field.getKey() + "=" + show(field.getValue()))
                    .collect(Collectors.joining(",", "{", "}"));
        }
        return value == null ? "none" : value.toString();
    }

    private World world() {
        return game.simulation().world();
    }
}
