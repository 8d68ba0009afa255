package dev.hotcart.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.runtime.data.Primitive;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.names.Directory;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.registry.Alias;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.Tunable;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.schedule.Status;
import dev.hotcart.runtime.state.Table;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.text.Suggestion;
import dev.hotcart.runtime.world.Simulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the paths of {@code get}, {@code set} and {@code expect}. The level's own names are tried first, so that no
 * bundle can change what an existing script means.
 */
record Paths(Game game, Simulation simulation, String asker) {
    Paths(Game game, String asker) {
        this(game, game.simulation(), asker);
    }

    Target resolve(String path) {
        if (path.equals("tick")) {
            return new Target.Computed(path, () -> world().tick());
        }
        if (path.equals("level")) {
            return new Target.Computed(path, () -> simulation().levelName());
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

    /** The longest beginning of a path that names some entities, which may be all of it, or an empty string. */
    String entityIn(String path) {
        for (int end = path.length(); end > 0; end = path.lastIndexOf('.', end - 1)) {
            if (!find(path.substring(0, end)).isEmpty()) {
                return path.substring(0, end);
            }
        }
        return "";
    }

    private Optional<Target> global(String path) {
        Tunable tunable = schedule().library().tunable(path).orElse(null);
        if (tunable != null) {
            return Optional.of(new Target.OfTunable(tunable));
        }
        List<String> steps = List.of(path.split("\\.", -1));
        return new Directory<>("singleton", singletons().map(this::owned))
                .find(steps.get(0), asker)
                .map(table -> Target.OfField.inSingleton(this, table.value(), steps.subList(1, steps.size())));
    }

    private Stream<Table> singletons() {
        return (simulation == game.simulation()
                        ? Stream.of(simulation.state(), game.view().state())
                        : Stream.of(simulation.state()))
                .flatMap(state -> state.tables().stream())
                .filter(table -> table.type().schema().role() != Schema.Role.COMPONENT && table.value(0) != null);
    }

    private Problem unknown(String path) {
        String head = path.replaceFirst("\\..*", "");
        Set<String> tunables = schedule().library().tunables().keySet();
        if (schedule().library().bundle(head).isPresent()) {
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
        Set<String> names = simulation.names();
        String hint = names.isEmpty()
                ? "; load a level first"
                : Suggestion.after(
                        head,
                        Stream.concat(names.stream(), Stream.of("tick", "level"))
                                .toList());
        return new Problem("there is no entity, tunable or singleton called \"" + head + "\"" + hint);
    }

    private Owned<Table> owned(Table table) {
        return new Owned<>(
                schedule().ownerOf(table.type()), Qualified.bare(table.type().name()), table);
    }

    private Target ofEntity(Entity entity, String name, List<String> steps) {
        String head = steps.get(0);
        List<String> rest = steps.subList(1, steps.size());
        Stream<Owned<Target>> aliases =
                rest.isEmpty() ? aliases(entity, name, Qualified.bare(head)::equals) : Stream.empty();
        Stream<Owned<Target>> tables = components(entity)
                .entries()
                .filter(table -> table.name().equals(Qualified.bare(head)))
                .map(table -> new Owned<>(
                        table.owner(), table.name(), new Target.OfField(this, table.value(), entity.index(), rest)));
        Optional<Owned<Target>> found = new Directory<>("name", Stream.concat(aliases, tables)).find(head, asker);
        if (found.isPresent()) {
            return found.get().value();
        }
        if (head.equals("can") && rest.size() == 1) {
            String ability =
                    schedule().abilities().directory().get(rest.get(0), asker).qualified();
            return new Target.Computed(name + ".can." + rest.get(0), () -> world().can(entity, ability));
        }
        if (head.equals("abilities") && rest.isEmpty()) {
            return new Target.Computed(name + ".abilities", () -> abilitiesOf(entity));
        }
        if (rest.isEmpty()) {
            new Directory<>("alias", schedule().owned(Contribution::aliases, Alias::name))
                    .meanings(head, asker)
                    .forEach(alias -> refuseIfOff(alias.value(), name));
        }
        Set<String> known = new TreeSet<>(new Directory<>("alias", aliases(entity, name, any -> true)).names());
        known.addAll(components(entity).names());
        throw new Problem(name + " has no \"" + head + "\"" + Suggestion.after(head, known));
    }

    /** Those of the running bundles, with commas between. */
    private String abilitiesOf(Entity entity) {
        Directory<String> abilities = schedule().abilities().directory();
        String names = abilities
                .entries()
                .filter(ability -> ability.owner().running() && world().can(entity, ability.qualified()))
                .map(ability -> abilities.shortest(ability, asker))
                .distinct()
                .collect(Collectors.joining(","));
        return names.isEmpty() ? "none" : names;
    }

    /** Where the aliases that have a value for an entity lead. */
    private Stream<Owned<Target>> aliases(Entity entity, String name, Predicate<String> wanted) {
        return schedule()
                .owned(Contribution::aliases, Alias::name)
                .filter(alias -> wanted.test(alias.name()))
                .flatMap(alias -> Stream.ofNullable(follow(alias.value(), entity, name))
                        .map(target -> new Owned<>(alias.owner(), alias.name(), target)));
    }

    private void refuseIfOff(Alias alias, String entity) {
        String bundle = alias.author().bundle().name();
        Status status = schedule().status(bundle);
        if (!status.isActive()) {
            String fix = switch (status.standing()) {
                case STANDBY -> "choose it with: use " + bundle;
                case DISABLED -> "enable it or its domain";
                default -> "the command bundles tells how it stands";
            };
            throw new Problem(entity + " has no \"" + alias.name() + "\" while " + bundle + " is not running; " + fix);
        }
    }

    Directory<Table> components(Entity entity) {
        return new Directory<>(
                "component", simulation.state().componentsOf(entity).stream().map(this::owned));
    }

    /** Every value of an entity, by the path that follows its name: the aliases, then each component's fields. */
    Map<String, @Nullable Object> fields(Entity entity) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        List<Owned<Target>> found = aliases(entity, entity.toString(), any -> true)
                .sorted(Comparator.comparing(alias -> !alias.owner().running()))
                .toList();
        Directory<Target> aliases = new Directory<>("alias", found.stream());
        found.forEach(alias ->
                fields.putIfAbsent(aliases.shortest(alias, asker), alias.value().read()));
        Directory<Table> components = components(entity);
        // An alias hides the component of its name, but not that component's fields.
        components
                .entries()
                .forEach(table -> new Target.OfField(this, table.value(), entity.index(), List.of())
                        .leaves(components.shortest(table, asker), fields::putIfAbsent));
        return fields;
    }

    private @Nullable Target follow(Alias alias, Entity entity, String name) {
        if (alias instanceof Alias.OfField field) {
            Table table = requireNonNull(simulation.state().table(field.component()));
            return table.find(entity) == null
                    ? null
                    : new Target.OfField(
                            this, table, entity.index(), List.of(field.field().split("\\.", -1)));
        }
        if (!schedule().status(alias.author().bundle().name()).isActive()) {
            return null;
        }
        Target.Computed computed =
                new Target.Computed(name + "." + alias.name(), () -> compute((Alias.Computed) alias, entity));
        return computed.read() == null ? null : computed;
    }

    private @Nullable Object compute(Alias.Computed alias, Entity entity) {
        List<Object> result = new ArrayList<>(1);
        simulation.caller().call(alias.author(), () -> {
            Object value = alias.reader().apply(world(), entity);
            if (value != null) {
                result.add(
                        value instanceof Enum<?> constant ? Literals.spell(constant.name()) : Primitive.plain(value));
            }
        });
        return result.isEmpty() ? null : result.get(0);
    }

    /** The one entity of a name. */
    Entity entity(String name) {
        return simulation.entity(name, asker);
    }

    private List<Entity> find(String name) {
        return simulation.named(name, asker);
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

    private Schedule schedule() {
        return simulation.schedule();
    }

    private World world() {
        return simulation.world();
    }
}
