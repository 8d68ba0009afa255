package dev.hotcart.runtime.data;

import java.lang.reflect.Field;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Java's primitive types: how each fits in a word, and which plain values it can hold exactly. */
public enum Primitive {
    BOOLEAN(boolean.class, Boolean.class),
    BYTE(byte.class, Byte.class),
    SHORT(short.class, Short.class),
    CHAR(char.class, Character.class),
    INT(int.class, Integer.class),
    LONG(long.class, Long.class),
    FLOAT(float.class, Float.class),
    DOUBLE(double.class, Double.class);

    private final Class<?> unboxed;
    private final Class<?> boxed;

    Primitive(Class<?> unboxed, Class<?> boxed) {
        this.unboxed = unboxed;
        this.boxed = boxed;
    }

    static Optional<Primitive> of(Class<?> type) {
        return Stream.of(values())
                .filter(primitive -> primitive.unboxed == type || primitive.boxed == type)
                .findFirst();
    }

    /** Widens a boxed primitive to its plain form, and leaves any other value alone. */
    public static Object plain(Object value) {
        if (value instanceof Float number) {
            return number.doubleValue();
        }
        if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return ((Number) value).longValue();
        }
        return value instanceof Character character ? (Object) (long) character : value;
    }

    static long word(Object boxed) {
        Object plain = plain(boxed);
        if (plain instanceof Boolean flag) {
            return flag ? 1 : 0;
        }
        return plain instanceof Double number ? Double.doubleToRawLongBits(number) : (Long) plain;
    }

    /** Reads a field of this type without boxing it. */
    long word(Field field, Object owner) throws IllegalAccessException {
        return switch (this) {
            case BOOLEAN -> field.getBoolean(owner) ? 1 : 0;
            case INT -> field.getInt(owner);
            case BYTE, SHORT, CHAR, LONG -> field.getLong(owner);
            case FLOAT, DOUBLE -> Double.doubleToRawLongBits(field.getDouble(owner));
        };
    }

    Object box(long word) {
        return switch (this) {
            case BOOLEAN -> Boolean.valueOf(word != 0);
            case BYTE -> Byte.valueOf((byte) word);
            case SHORT -> Short.valueOf((short) word);
            case CHAR -> Character.valueOf((char) word);
            case INT -> Integer.valueOf((int) word);
            case LONG -> Long.valueOf(word);
            case FLOAT -> Float.valueOf((float) Double.longBitsToDouble(word));
            case DOUBLE -> Double.valueOf(Double.longBitsToDouble(word));
        };
    }

    /** The plain value in this type, if nothing is lost. A decimal never becomes a whole number, whatever its value. */
    Object bind(@Nullable Object plain) {
        Object exact = plain;
        if (plain instanceof Long whole && isDecimal() && (long) whole.doubleValue() == whole) {
            exact = whole.doubleValue();
        }
        if (exact instanceof Boolean || exact instanceof Long || exact instanceof Double) {
            Object bound = box(word(exact));
            if (plain(bound).equals(exact)) {
                return bound;
            }
        }
        throw Misfit.of(plain, toString());
    }

    public boolean isDecimal() {
        return this == FLOAT || this == DOUBLE;
    }

    @Override
    public String toString() {
        return unboxed.getName();
    }
}
