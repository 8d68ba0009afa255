package dev.hotcart.runtime.data;

import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Moves values of one Java type onto tapes, off them, and out of their plain form. */
interface Codec {
    Shape shape();

    void write(@Nullable Object value, Tape tape);

    /** Reads a value that was written with an equal shape. */
    @Nullable
    Object read(Tape.Reader reader);

    /** The quickest way that there is now to work on a table of its values. */
    default Rows rows() {
        return new Rows() {
            @Override
            public void writeRow(Object value, Tape tape) {
                write(value, tape);
            }

            @Override
            public Object readRow(Tape.Reader reader) {
                return Objects.requireNonNull(read(reader));
            }

            @Override
            public boolean isSuspect(Object value) {
                return flaw(value) != null;
            }
        };
    }

    /**
     * Makes a value from a plain one of any shape.
     *
     * @param dropped is told the name of each field that has no place to go
     * @throws Misfit if anything else would be lost
     */
    @Nullable
    Object bind(@Nullable Object plain, Consumer<String> dropped);

    /** The value of a field that was added to a record, which has no constructor to give it a default. */
    @Nullable
    Object zero();

    /** Whether a value has fields, or holds values that have. */
    default boolean hasFields() {
        return false;
    }

    /** The first field in a value that holds what it may not, or null. */
    default @Nullable Flaw flaw(Object value) {
        return null;
    }

    /** Visits each object in a value that could be changed, with its path. The visitor says whether to go into it. */
    default void visitMutable(Object value, String path, BiPredicate<Object, String> visitor) {}
}
