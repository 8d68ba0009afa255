package dev.hotcart.api.asset;

import org.osgi.annotation.versioning.ProviderType;

/** A sound file that is being decoded, from its start to its end, into 16-bit samples. */
@ProviderType
public interface Recording {
    /** Frames a second. */
    int rate();

    /** Samples in a frame: 1, or 2 for left and right. */
    int channels();

    /** The length of the whole sound. */
    int frames();

    /**
     * Decodes at least this many frames from the start, or all there are, and returns the array of the whole sound. It
     * is the same array each time, and what has not been decoded yet is silence.
     */
    short[] decode(int frames);
}
