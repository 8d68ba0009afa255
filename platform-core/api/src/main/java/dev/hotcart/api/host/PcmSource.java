package dev.hotcart.api.host;

import dev.hotcart.api.View;
import java.util.function.LongSupplier;

/**
 * The service that the host's sound output plays. When its provider changes, the output switches between two buffers,
 * so the old and the new one are never called at once. With no sound device, each step of the game takes a sixtieth of
 * a second from it, after the view has run.
 */
@FunctionalInterface
public interface PcmSource {
    /** Frames a second. A frame is a left and a right sample. */
    int RATE = 48_000;

    /** Fills the whole array with the next frames. It is called on the sound thread and must not block. */
    void fill(short[] samples);

    /**
     * Gets ready to be heard. It is called on the game thread before the first {@link #fill}, while the source before
     * this one plays on. A wrapper need not pass it on: the source inside is told as well.
     *
     * @param clock the number of frames that the output has taken from all sources, not counting a fill in progress.
     *     Any thread may read it. A source that keeps times on this clock in the view survives a swap without a gap.
     */
    default void takeOver(View view, LongSupplier clock) {}

    /**
     * Does the slow part of getting ready, after {@link #takeOver}. With a sound device it is called on a thread of its own, while the
     * source before this one still plays.
     */
    default void warmUp() {}
}
