package dev.hotcart.api.asset;

import org.osgi.annotation.versioning.ProviderType;

/** A sound file that is being decoded, from its start to its end, into 16-bit samples. */
@ProviderType
public interface Recording {
    /** Frames a second. */
    int rate();

    /** Samples in a frame: 1, or 2 for left and right. More channels than that are mixed down. */
    int channels();

    /** The length of the whole sound. */
    int frames();

    /** The frame that the file says music goes back to, or 0. */
    int loopStart();

    /** The frame before which it goes back: after {@link #loopStart}, and {@link #frames} unless the file says. */
    int loopEnd();

    /**
     * Decodes at least this many frames from the start, or all there are, and returns the array of the whole sound. It
     * is the same array each time, and what has not been decoded yet is silence.
     */
    short[] decode(int frames);
}
