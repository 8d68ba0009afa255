package dev.hotcart.runtime.world;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Data;
import dev.hotcart.runtime.asset.Settings;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.data.Shape;
import dev.hotcart.runtime.names.Directory;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.state.Table;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.text.Suggestion;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes components from the values that people have written in a settings file. */
final class Configuration {
    private final GameWorld world;

    Configuration(GameWorld world) {
        this.world = world;
    }

    void apply(Entity entity, Data components) {
        for (String name : components.keys()) {
            Data fields = components.get(name);
            table(name, fields).ifPresent(table -> {
                DataType type = table.type();
                Object present = table.find(entity);
                Object plain =
                        plain(fields, type.schema().shape(), type.plain(present == null ? type.create() : present));
                world.add(entity, at(fields, () -> checked(type.bind(plain))));
            });
        }
    }

    /** Has the running bundles check a value that a person has given. A refusal is a {@link Problem}. */
    Object checked(Object value) {
        world.schedule()
                .running()
                .flatMap(bundle -> bundle.checks().stream())
                .forEach(check -> world.caller().call(check.author(), () -> check.apply(world, value)));
        return value;
    }

    private Optional<Table> table(String name, Data fields) {
        Directory<Table> tables = new Directory<>(
                "component",
                world.state().tables().stream()
                        .filter(table ->
                                table.type().schema().role() == Schema.Role.COMPONENT && Lineup.isComparable(table))
                        .map(table -> new Owned<>(
                                world.schedule().ownerOf(table.type()),
                                Qualified.bare(table.type().name()),
                                table)));
        Optional<Table> table =
                at(fields, () -> tables.find(name, Settings.ownerOf(fields))).map(Owned::value);
        if (table.isEmpty()) {
            Suggestion.closeTo(name, tables.names()).ifPresent(near -> {
                throw fields.problem("there is no such component; did you mean \"" + near + "\"?");
            });
        }
        return table;
    }

    private static Object plain(Data given, Shape shape, @Nullable Object present) {
        if (shape instanceof Shape.Word word) {
            return scalar(given, word.primitive().name());
        }
        if (shape instanceof Shape.Reference reference) {
            return scalar(given, reference.type());
        }
        if (shape instanceof Shape.Choice choice) {
            String text = given.text();
            return at(given, () -> Literals.constant(text, choice.constants()));
        }
        if (shape instanceof Shape.Sequence sequence) {
            return given.items().stream()
                    .map(item -> plain(item, sequence.item(), null))
                    .toList();
        }
        Map<Object, @Nullable Object> fields = new TreeMap<>(present instanceof Map<?, ?> map ? map : Map.of());
        if (shape instanceof Shape.Struct struct) {
            given.allowOnly(struct.names().toArray(String[]::new));
        }
        for (String key : given.keys()) {
            Shape inner = shape instanceof Shape.Struct struct
                    ? struct.fields().get(struct.names().indexOf(key))
                    : ((Shape.Dictionary) shape).item();
            fields.put(key, plain(given.get(key), inner, fields.get(key)));
        }
        return fields;
    }

    private static Object scalar(Data given, String type) {
        return switch (type.toLowerCase(Locale.ROOT)) {
            case "string" -> given.text();
            case "boolean" -> given.flag();
            case "double" -> given.number();
            case "float" -> (double) (float) given.number();
            case "entity" -> throw given.problem("it holds an entity, which a file cannot name");
            default -> (long) given.integer();
        };
    }

    private static <T> T at(Data place, Supplier<T> work) {
        try {
            return work.get();
        } catch (Problem problem) {
            throw place.problem(String.valueOf(problem.getMessage()));
        }
    }
}
