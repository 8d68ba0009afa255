package dev.hotcart.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.data.Primitive;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.data.Shape;
import dev.hotcart.runtime.registry.Tunable;
import dev.hotcart.runtime.state.Table;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.text.Suggestion;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a script's path leads to. */
sealed interface Target {
    /** The value in its plain form, with enum constants as scripts spell them. */
    @Nullable
    Object read();

    void write(String typed);

    /** A value that is worked out. */
    record Computed(String path, Supplier<@Nullable Object> reader) implements Target {
        @Override
        public @Nullable Object read() {
            return reader.get();
        }

        @Override
        public void write(String typed) {
            throw new Problem(path + " can be read but not set");
        }
    }

    record OfTunable(Tunable tunable) implements Target {
        @Override
        public Object read() {
            return tunable.isFlag() ? (Object) tunable.getAsBoolean() : (Object) tunable.getAsDouble();
        }

        @Override
        public void write(String typed) {
            throw new Problem(tunable.name() + " is a tunable, and no longer a field");
        }
    }

    /**
     * A place inside a component or a singleton, live or dormant.
     *
     * @param steps field names and list positions
     */
    record OfField(Paths paths, Table table, int index, List<String> steps) implements Target {
        @Override
        public @Nullable Object read() {
            Object value = whole();
            Shape shape = table.type().schema().shape();
            for (String step : steps) {
                value = inside(value, step);
                shape = inside(shape, step);
            }
            return spelt(value, shape);
        }

        /** A place in a singleton. In a tally, such as the flags, the steps are a key, and one that is absent holds 0. */
        static OfField inSingleton(Paths paths, Table table, List<String> steps) {
            List<String> route = tallyOf(table)
                    .filter(field -> !steps.isEmpty() && !steps.get(0).equals(field))
                    .map(field -> List.of(field, String.join(".", steps)))
                    .orElse(steps);
            return new OfField(paths, table, 0, route);
        }

        /** The only field of a tally: a singleton that is nothing but a map from text to whole numbers. */
        private static Optional<String> tallyOf(Table table) {
            Shape counts = new Shape.Dictionary(new Shape.Reference("String"), new Shape.Reference("Integer"));
            return table.type().schema().role() != Schema.Role.COMPONENT
                            && table.type().schema().shape() instanceof Shape.Struct struct
                            && struct.fields().equals(List.of(counts))
                    ? Optional.of(struct.names().get(0))
                    : Optional.empty();
        }

        /** The path that leads here whoever asks. */
        String path() {
            String head = table.type().schema().role() == Schema.Role.COMPONENT ? table.entityAt(index) + "." : "";
            return head
                    + Stream.concat(Stream.of(table.type().name()), steps.stream())
                            .collect(Collectors.joining("."));
        }

        private static @Nullable Object spelt(@Nullable Object value, Shape shape) {
            return value instanceof String constant && shape instanceof Shape.Choice ? Literals.spell(constant) : value;
        }

        /** Visits each value of the whole component that has no parts, with its path. */
        void leaves(String name, BiConsumer<String, @Nullable Object> visitor) {
            leaves(name, whole(), table.type().schema().shape(), visitor);
        }

        private static void leaves(
                String path, @Nullable Object value, Shape shape, BiConsumer<String, @Nullable Object> visitor) {
            if (value instanceof Map<?, ?> fields && !fields.isEmpty()) {
                fields.forEach(
                        (name, field) -> leaves(path + "." + name, field, inside(shape, name.toString()), visitor));
            } else if (value instanceof List<?> list && !list.isEmpty()) {
                for (int i = 0; i < list.size(); i++) {
                    leaves(path + "." + i, list.get(i), inside(shape, String.valueOf(i)), visitor);
                }
            } else {
                visitor.accept(path, spelt(value, shape));
            }
        }

        @Override
        public void write(String typed) {
            if (table.type().isOfCore()) {
                throw new Problem(table.type().name() + " belongs to Hotcart itself, and can be read but not set");
            }
            Object value =
                    table.type().bind(replace(whole(), table.type().schema().shape(), 0, typed));
            String complaint = complaintAbout(value);
            // What was wrong already, such as a weapon whose add-on has gone, must not lock the other fields.
            if (complaint != null && !complaint.equals(complaintAbout(requireNonNull(table.value(index))))) {
                throw new Problem(complaint);
            }
            table.load(index, value);
        }

        private @Nullable String complaintAbout(Object value) {
            try {
                paths.simulation().check(value);
                return null;
            } catch (Problem refusal) {
                return refusal.getMessage();
            }
        }

        private Object whole() {
            return table.type().plain(requireNonNull(table.value(index)));
        }

        private Object replace(@Nullable Object value, Shape shape, int depth, String typed) {
            if (depth == steps.size()) {
                return parse(value, shape, typed);
            }
            String step = steps.get(depth);
            Object inner = replace(inside(value, step), inside(shape, step), depth + 1, typed);
            if (value instanceof List<?> list) {
                List<@Nullable Object> copy = new ArrayList<>(list);
                copy.set(Integer.parseInt(step), inner);
                return copy;
            }
            Map<Object, @Nullable Object> copy = new TreeMap<>((Map<?, ?>) requireNonNull(value));
            copy.put(step, inner);
            return copy;
        }

        private Object parse(@Nullable Object present, Shape shape, String typed) {
            if (shape instanceof Shape.Choice choice) {
                return Literals.constant(typed, choice.constants());
            }
            if (present instanceof Map || present instanceof List) {
                throw new Problem(
                        table.type().name() + " has parts there; set them one at a time, by name or position");
            }
            if (present instanceof Double) {
                double number = Literals.number(typed);
                return shape.equals(new Shape.Word(Primitive.FLOAT)) ? (double) (float) number : number;
            }
            if (present instanceof Long) {
                return Literals.whole(typed);
            }
            if (present instanceof Entity) {
                return typed.equals("none") ? Entity.NONE : paths.entity(typed);
            }
            return present instanceof Boolean ? (Object) Literals.flag(typed) : typed;
        }

        private @Nullable Object inside(@Nullable Object value, String step) {
            if (value instanceof Map<?, ?> fields && fields.containsKey(step)) {
                return fields.get(step);
            }
            if (value instanceof List<?> list && step.matches("\\d{1,9}") && Integer.parseInt(step) < list.size()) {
                return list.get(Integer.parseInt(step));
            }
            if (value instanceof Map && steps.size() == 2 && tallyOf(table).equals(Optional.of(steps.get(0)))) {
                return 0L;
            }
            List<String> known = value instanceof Map<?, ?> fields
                    ? fields.keySet().stream().map(String::valueOf).toList()
                    : List.of();
            throw new Problem(table.type().name() + " has no field \"" + step + "\"" + Suggestion.after(step, known));
        }

        private static Shape inside(Shape shape, String step) {
            if (shape instanceof Shape.Struct struct) {
                return struct.fields().get(struct.names().indexOf(step));
            }
            if (shape instanceof Shape.Dictionary dictionary) {
                return dictionary.item();
            }
            return shape instanceof Shape.Sequence sequence ? sequence.item() : shape;
        }
    }
}
