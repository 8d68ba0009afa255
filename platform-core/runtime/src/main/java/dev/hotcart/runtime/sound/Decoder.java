package dev.hotcart.runtime.sound;

import java.io.IOException;
import java.util.Optional;

/** An opened file of one format, which gives its sound a piece at a time. */
interface Decoder {
    int rate();

    /** As the file has them, before they are mixed down. */
    int channels();

    long frames();

    default Optional<Loop> loop() {
        return Optional.empty();
    }

    /** Adds the next piece, or returns false if there is none. */
    boolean decodeInto(Samples out) throws IOException;

    /** The frames that the composer marked to be repeated: from the start up to, but without, the end. */
    record Loop(long start, long end) {}
}
