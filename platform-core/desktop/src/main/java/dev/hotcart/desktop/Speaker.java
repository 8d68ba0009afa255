package dev.hotcart.desktop;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.host.PcmSource;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plays a {@link PcmSource} on the default sound device, under 50 ms behind it, from a daemon thread of its own. */
public final class Speaker implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Speaker.class);
    private static final long POLL_NANOS = 2_000_000;

    private final PcmSource source;
    private final SoundQueue queue;
    private final Thread thread = new Thread(this::play, "hotcart-sound");
    private volatile boolean closed;
    private boolean failing;

    private Speaker(PcmSource source, SoundQueue queue) {
        this.source = source;
        this.queue = queue;
    }

    /** Starts playing, or returns nothing when there is no sound device or no OpenAL library. */
    public static Optional<Speaker> open(PcmSource source) {
        requireNonNull(source, "source");
        try {
            return SoundQueue.open().map(queue -> new Speaker(source, queue).start());
        } catch (LinkageError | IllegalStateException e) {
            LOG.debug("OpenAL cannot be loaded", e);
            return Optional.empty();
        }
    }

    private Speaker start() {
        thread.setDaemon(true);
        thread.start();
        return this;
    }

    private void play() {
        PcmSource guarded = this::fill;
        try (queue) {
            queue.attach();
            while (!closed) {
                queue.topUp(guarded);
                LockSupport.parkNanos(POLL_NANOS);
            }
        }
    }

    /** A source that throws is heard as silence, and asked again: it may have been swapped for one that works. */
    private void fill(short[] samples) {
        try {
            source.fill(samples);
            failing = false;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            Arrays.fill(samples, (short) 0);
            if (!failing) {
                LOG.warn("The sound source failed, so there is silence until it recovers: {}", e.toString());
                LOG.debug("The sound source's failure", e);
            }
            failing = true;
        }
    }

    /** Stops playing and frees the device. The source is not called after this returns. */
    @Override
    public void close() {
        closed = true;
        try {
            if (!thread.equals(Thread.currentThread())) {
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
