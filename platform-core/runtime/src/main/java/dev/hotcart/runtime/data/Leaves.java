package dev.hotcart.runtime.data;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The codecs of values that have no parts. */
final class Leaves {
    private Leaves() {}

    record OfPrimitive(Primitive primitive) implements Codec {
        @Override
        public Shape shape() {
            return new Shape.Word(primitive);
        }

        @Override
        public void write(@Nullable Object value, Tape tape) {
            tape.putWord(Primitive.word(requireNonNull(value)));
        }

        @Override
        public Object read(Tape.Reader reader) {
            return primitive.box(reader.word());
        }

        @Override
        public Object bind(@Nullable Object plain, Consumer<String> dropped) {
            return primitive.bind(plain);
        }

        @Override
        public Object zero() {
            return primitive.box(0);
        }
    }

    /** Strings, entities, boxed primitives and dormant values: immutable, and of no bundle's class. */
    record OfImmutable(Shape shape, Class<?> type, @Nullable Object zero) implements Codec {
        static OfImmutable of(Class<?> type, Object zero) {
            return new OfImmutable(new Shape.Reference(type.getSimpleName()), type, zero);
        }

        @Override
        public void write(@Nullable Object value, Tape tape) {
            tape.putReference(value);
            if (value instanceof String text) {
                tape.weigh(text);
            }
        }

        @Override
        public @Nullable Object read(Tape.Reader reader) {
            return reader.reference();
        }

        @Override
        public @Nullable Object bind(@Nullable Object plain, Consumer<String> dropped) {
            if (plain == null || type.isInstance(plain)) {
                return plain;
            }
            return Primitive.of(type)
                    .orElseThrow(() -> Misfit.of(plain, type.getSimpleName()))
                    .bind(plain);
        }
    }

    static final class OfEnum implements Codec {
        private final List<Object> constants;
        private final Shape.Choice shape;
        private final Map<String, Object> byName = new HashMap<>();

        OfEnum(Class<?> type) {
            constants = List.of(type.getEnumConstants());
            shape = new Shape.Choice(constants.stream().map(OfEnum::name).toList());
            constants.forEach(constant -> byName.put(name(constant), constant));
            for (Field field : type.getDeclaredFields()) {
                if (field.isEnumConstant()) {
                    Object constant = byName.get(field.getName());
                    Codecs.formerNames(field).forEach(former -> byName.putIfAbsent(former, constant));
                }
            }
        }

        private static String name(Object constant) {
            return ((Enum<?>) constant).name();
        }

        @Override
        public Shape shape() {
            return shape;
        }

        @Override
        public void write(@Nullable Object value, Tape tape) {
            tape.putReference(value == null ? null : name(value));
        }

        @Override
        public @Nullable Object read(Tape.Reader reader) {
            return byName.get((String) reader.reference());
        }

        @Override
        public @Nullable Object bind(@Nullable Object plain, Consumer<String> dropped) {
            Object constant = plain instanceof String name ? byName.get(name) : null;
            if (constant == null && plain != null) {
                throw Misfit.of(plain, "one of " + String.join(", ", shape.constants()));
            }
            return constant;
        }

        @Override
        public @Nullable Object zero() {
            return constants.isEmpty() ? null : constants.get(0);
        }
    }
}
