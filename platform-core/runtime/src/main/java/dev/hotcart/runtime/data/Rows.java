package dev.hotcart.runtime.data;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Works on the values of a table, which are never null, one at a time or all together. */
public interface Rows {
    void writeRow(Object value, Tape tape);

    /** Reads a value that was written with an equal shape. */
    Object readRow(Tape.Reader reader);

    /** False only if the value has no {@link Flaw}. */
    boolean isSuspect(Object value);

    default void writeRows(@Nullable Object[] values, Places places, Tape tape) {
        for (int index = places.next(0); index >= 0; index = places.next(index + 1)) {
            writeRow(requireNonNull(values[index]), tape);
        }
    }

    default void readRows(@Nullable Object[] values, Places places, Tape.Reader reader) {
        for (int index = places.next(0); index >= 0; index = places.next(index + 1)) {
            values[index] = readRow(reader);
        }
    }

    default boolean hasSuspect(@Nullable Object[] values, Places places) {
        for (int index = places.next(0); index >= 0; index = places.next(index + 1)) {
            if (isSuspect(requireNonNull(values[index]))) {
                return true;
            }
        }
        return false;
    }
}
