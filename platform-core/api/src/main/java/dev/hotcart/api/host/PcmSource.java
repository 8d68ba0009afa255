package dev.hotcart.api.host;

/**
 * The service that the host's sound output plays. When its provider changes, the output switches between two buffers,
 * so the old and the new one are never called at once.
 */
@FunctionalInterface
public interface PcmSource {
    /** Frames a second. A frame is a left and a right sample. */
    int RATE = 48_000;

    /** Fills the whole array with the next frames. It is called on the sound thread and must not block. */
    void fill(short[] samples);
}
