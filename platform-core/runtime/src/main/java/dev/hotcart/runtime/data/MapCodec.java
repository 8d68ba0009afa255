package dev.hotcart.runtime.data;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.runtime.text.Literals;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The codec of maps. They are stored in the order of their keys, and come back as sorted maps, so that a loop over one
 * is the same after a rewind.
 *
 * @param parseKey reads a key from the text that stands for it in a plain value
 */
record MapCodec(Codec key, Codec item, Function<String, Object> parseKey) implements Codec {

    /** The codec for keys of a class, if they are text, whole numbers, enum constants or entities. */
    static Optional<Codec> of(Class<?> keys, Codec key, Codec item) {
        if (keys == Entity.class) {
            return Optional.of(
                    new MapCodec(key, item, text -> Literals.entity(text).orElse(Entity.NONE)));
        }
        if (keys == Integer.class || keys == Long.class) {
            return Optional.of(new MapCodec(key, item, Long::valueOf));
        }
        return keys == String.class || keys.isEnum()
                ? Optional.of(new MapCodec(key, item, text -> text))
                : Optional.empty();
    }

    @Override
    public Shape shape() {
        return new Shape.Dictionary(key.shape(), item.shape());
    }

    @Override
    public void write(@Nullable Object value, Tape tape) {
        if (!(value instanceof Map<?, ?> map)) {
            tape.putWord(-1);
            return;
        }
        tape.putWord(map.size());
        if (!map.isEmpty()) {
            for (Map.Entry<?, ?> entry : sorted(map).entrySet()) {
                key.write(entry.getKey(), tape);
                item.write(entry.getValue(), tape);
            }
        }
    }

    private static Map<?, ?> sorted(Map<?, ?> map) {
        if (map instanceof SortedMap<?, ?> already && already.comparator() == null) {
            return map;
        }
        Map<Object, @Nullable Object> sorted = new TreeMap<>();
        sorted.putAll(map);
        return sorted;
    }

    @Override
    public @Nullable Object read(Tape.Reader reader) {
        int size = (int) reader.word();
        if (size < 0) {
            return null;
        }
        Map<Object, @Nullable Object> map = new TreeMap<>();
        for (int i = 0; i < size; i++) {
            map.put(requireNonNull(key.read(reader)), item.read(reader));
        }
        return map;
    }

    @Override
    public @Nullable Object bind(@Nullable Object plain, Consumer<String> dropped) {
        if (plain == null) {
            return null;
        }
        if (!(plain instanceof Map<?, ?> stored)) {
            throw Misfit.of(plain, "a map");
        }
        Map<Object, @Nullable Object> map = new TreeMap<>();
        stored.forEach((name, value) -> {
            try {
                map.put(requireNonNull(key.bind(parseKey.apply(name.toString()), dropped)), item.bind(value, dropped));
            } catch (NumberFormatException e) {
                throw Misfit.of(name, "a whole number");
            } catch (Misfit misfit) {
                throw misfit.inside(name.toString());
            }
        });
        return map;
    }

    @Override
    public boolean hasFields() {
        return item.hasFields();
    }

    @Override
    public @Nullable Flaw flaw(Object value) {
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
            Flaw flaw = entry.getValue() == null ? null : item.flaw(entry.getValue());
            if (flaw != null) {
                return flaw.inside(entry.getKey());
            }
        }
        return null;
    }

    @Override
    public void visitMutable(Object value, String path, BiPredicate<Object, String> visitor) {
        if (visitor.test(value, path)) {
            ((Map<?, ?>) value).forEach((name, each) -> {
                if (each != null) {
                    item.visitMutable(each, path + "." + name, visitor);
                }
            });
        }
    }

    @Override
    public Object zero() {
        return new TreeMap<>();
    }
}
