package dev.hotcart.runtime.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How a type lies on a tape. Two types with equal shapes can read each other's tapes directly. */
public sealed interface Shape {
    /** The shape of data whose class is not installed: its plain value, kept by reference. */
    static Shape dormant() {
        return new Reference("plain");
    }

    /** Reads one value in its plain form. */
    @Nullable
    Object readPlain(Tape.Reader reader);

    /** The same for a table's value, which has no mark to say that it is not null. */
    default Object readRow(Tape.Reader reader) {
        return Objects.requireNonNull(readPlain(reader));
    }

    /** A primitive, in one word. */
    record Word(Primitive primitive) implements Shape {
        @Override
        public Object readPlain(Tape.Reader reader) {
            return Primitive.plain(primitive.box(reader.word()));
        }
    }

    /** A string, an entity or a boxed primitive. */
    record Reference(String type) implements Shape {
        @Override
        public @Nullable Object readPlain(Tape.Reader reader) {
            Object value = reader.reference();
            return value == null ? null : Primitive.plain(value);
        }
    }

    /** An enum constant, by name. */
    record Choice(List<String> constants) implements Shape {
        @Override
        public @Nullable Object readPlain(Tape.Reader reader) {
            return reader.reference();
        }
    }

    /** An array or a list: its length, or -1 for null, then its items. */
    record Sequence(Shape item) implements Shape {
        @Override
        public @Nullable Object readPlain(Tape.Reader reader) {
            int length = (int) reader.word();
            if (length < 0) {
                return null;
            }
            List<@Nullable Object> items = new ArrayList<>(length);
            for (int i = 0; i < length; i++) {
                items.add(item.readPlain(reader));
            }
            return items;
        }
    }

    /** A map: its size, or -1 for null, then each key and its value. In plain form the keys are text. */
    record Dictionary(Shape key, Shape item) implements Shape {
        @Override
        public @Nullable Object readPlain(Tape.Reader reader) {
            int size = (int) reader.word();
            if (size < 0) {
                return null;
            }
            Map<String, @Nullable Object> entries = new TreeMap<>();
            for (int i = 0; i < size; i++) {
                entries.put(String.valueOf(key.readPlain(reader)), item.readPlain(reader));
            }
            return entries;
        }
    }

    /** An object: 0 for null, or 1 and its fields in the order of their names. */
    record Struct(List<String> names, List<Shape> fields) implements Shape {
        @Override
        public @Nullable Object readPlain(Tape.Reader reader) {
            return reader.word() == 0 ? null : readRow(reader);
        }

        @Override
        public Object readRow(Tape.Reader reader) {
            Map<String, @Nullable Object> values = new TreeMap<>();
            for (int i = 0; i < names.size(); i++) {
                values.put(names.get(i), fields.get(i).readPlain(reader));
            }
            return values;
        }
    }
}
