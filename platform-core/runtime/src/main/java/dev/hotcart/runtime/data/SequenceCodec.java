package dev.hotcart.runtime.data;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The codec of arrays and lists, which are the same once stored.
 *
 * @param arrayOf the class of an array's items, or null for a list
 */
record SequenceCodec(Codec item, @Nullable Class<?> arrayOf) implements Codec {
    @Override
    public Shape shape() {
        return new Shape.Sequence(item.shape());
    }

    @Override
    public void write(@Nullable Object value, Tape tape) {
        if (value == null) {
            tape.putWord(-1);
        } else if (arrayOf == null) {
            List<?> list = (List<?>) value;
            tape.putWord(list.size());
            for (int i = 0; i < list.size(); i++) {
                item.write(list.get(i), tape);
            }
        } else {
            tape.putWord(Array.getLength(value));
            writeArray(value, tape);
        }
    }

    /** The common arrays have loops of their own, because reflection would box each item. */
    private void writeArray(Object array, Tape tape) {
        if (array instanceof Object[] objects) {
            for (Object object : objects) {
                item.write(object, tape);
            }
        } else if (array instanceof int[] numbers) {
            for (int number : numbers) {
                tape.putWord(number);
            }
        } else if (array instanceof double[] numbers) {
            for (double number : numbers) {
                tape.putWord(Double.doubleToRawLongBits(number));
            }
        } else {
            for (int i = 0, length = Array.getLength(array); i < length; i++) {
                item.write(Array.get(array, i), tape);
            }
        }
    }

    @Override
    public @Nullable Object read(Tape.Reader reader) {
        int length = (int) reader.word();
        if (length < 0) {
            return null;
        }
        List<@Nullable Object> items = new ArrayList<>(length);
        for (int i = 0; i < length; i++) {
            items.add(item.read(reader));
        }
        return finish(items);
    }

    @Override
    public @Nullable Object bind(@Nullable Object plain, Consumer<String> dropped) {
        if (plain == null) {
            return null;
        }
        if (!(plain instanceof List<?> stored)) {
            throw Misfit.of(plain, "a list");
        }
        List<@Nullable Object> items = new ArrayList<>(stored.size());
        for (Object each : stored) {
            try {
                items.add(item.bind(each, dropped));
            } catch (Misfit misfit) {
                throw misfit.inside(String.valueOf(items.size()));
            }
        }
        return finish(items);
    }

    @Override
    public boolean hasFields() {
        return item.hasFields();
    }

    @Override
    public @Nullable Flaw flaw(Object value) {
        for (int i = 0; i < length(value); i++) {
            Object each = at(value, i);
            Flaw flaw = each == null ? null : item.flaw(each);
            if (flaw != null) {
                return flaw.inside(i);
            }
        }
        return null;
    }

    @Override
    public void visitMutable(Object value, String path, BiPredicate<Object, String> visitor) {
        if (visitor.test(value, path) && (item.hasFields() || item instanceof SequenceCodec)) {
            for (int i = 0; i < length(value); i++) {
                Object each = at(value, i);
                if (each != null) {
                    item.visitMutable(each, path + "." + i, visitor);
                }
            }
        }
    }

    private static int length(Object value) {
        return value instanceof List<?> list ? list.size() : Array.getLength(value);
    }

    private static @Nullable Object at(Object value, int index) {
        return value instanceof List<?> list ? list.get(index) : ((Object[]) value)[index];
    }

    @Override
    public Object zero() {
        return finish(new ArrayList<>());
    }

    private Object finish(List<@Nullable Object> items) {
        if (arrayOf == null) {
            return items;
        }
        Object array = Array.newInstance(arrayOf, items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }
}
