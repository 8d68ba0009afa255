package dev.hotcart.runtime.data;

import static java.util.Objects.requireNonNull;

import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * A template, of which each busy data class gets a {@link ClassCopy}. The handles are constants there, so the JIT compiles each row to
 * straight-line code. The loops repeat those of {@link Rows} so that they are the copy's own, and have the row inlined.
 */
final class CompiledRows implements Rows {
    private static final MethodHandle WRITE = constant(0);
    private static final MethodHandle READ = constant(1);
    private static final MethodHandle SCREEN = constant(2);

    private static MethodHandle constant(int place) {
        try {
            return MethodHandles.classDataAt(
                    MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, MethodHandle.class, place);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void writeRow(Object value, Tape tape) {
        try {
            WRITE.invokeExact(value, tape);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    @Override
    public Object readRow(Tape.Reader reader) {
        try {
            return (Object) READ.invokeExact(reader);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    @Override
    public boolean isSuspect(Object value) {
        try {
            return (boolean) SCREEN.invokeExact(value);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    private static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException own ? own : new IllegalStateException(thrown);
    }

    @Override
    public void writeRows(@Nullable Object[] values, Places places, Tape tape) {
        for (int word = places.firstWord(), end = places.endWord(); word < end; word++) {
            for (long bits = places.word(word); bits != 0; bits &= bits - 1) {
                writeRow(requireNonNull(values[word * Long.SIZE + Long.numberOfTrailingZeros(bits)]), tape);
            }
        }
    }

    @Override
    public void readRows(@Nullable Object[] values, Places places, Tape.Reader reader) {
        for (int word = places.firstWord(), end = places.endWord(); word < end; word++) {
            for (long bits = places.word(word); bits != 0; bits &= bits - 1) {
                values[word * Long.SIZE + Long.numberOfTrailingZeros(bits)] = readRow(reader);
            }
        }
    }

    @Override
    public boolean hasSuspect(@Nullable Object[] values, Places places) {
        for (int word = places.firstWord(), end = places.endWord(); word < end; word++) {
            for (long bits = places.word(word); bits != 0; bits &= bits - 1) {
                if (isSuspect(requireNonNull(values[word * Long.SIZE + Long.numberOfTrailingZeros(bits)]))) {
                    return true;
                }
            }
        }
        return false;
    }
}
