package dev.hotcart.desktop;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.host.PcmSource;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plays a {@link PcmSource} on the default sound device, under 50 ms behind it, from a daemon thread of its own. */
public final class Speaker implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Speaker.class);
    private static final long POLL_NANOS = 2_000_000;
    private static final long RETRY_NANOS = 2_000_000_000;

    private final PcmSource source;
    private final Thread thread = new Thread(this::run, "hotcart-sound");
    private final CompletableFuture<Boolean> foundAtFirst = new CompletableFuture<>();
    private volatile boolean closed;
    private boolean failing;

    private Speaker(PcmSource source) {
        this.source = source;
    }

    /** Returns at once, and plays as soon as there is a sound device. */
    public static Speaker open(PcmSource source) {
        Speaker speaker = new Speaker(requireNonNull(source, "source"));
        speaker.thread.setDaemon(true);
        speaker.thread.start();
        return speaker;
    }

    /** Waits for the first look for a device, and returns whether it found one. */
    boolean foundDeviceAtFirst() {
        return foundAtFirst.join();
    }

    private void run() {
        while (!closed) {
            Optional<SoundQueue> queue;
            try {
                queue = SoundQueue.open();
            } catch (LinkageError | IllegalStateException e) {
                LOG.info("The sound library cannot be loaded, so the game is silent");
                LOG.debug("OpenAL's failure", e);
                foundAtFirst.complete(false);
                return;
            }
            if (foundAtFirst.complete(queue.isPresent()) && queue.isEmpty()) {
                LOG.info("There is no sound device, so the game is silent until one is connected");
            }
            queue.ifPresentOrElse(this::play, this::waitForDevice);
        }
    }

    private void waitForDevice() {
        if (!closed) {
            LockSupport.parkNanos(RETRY_NANOS);
        }
    }

    private void play(SoundQueue queue) {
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
        LockSupport.unpark(thread);
        try {
            if (!thread.equals(Thread.currentThread())) {
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
