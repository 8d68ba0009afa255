package dev.hotcart.runtime.swap;

import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.bundle.Trace;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reports a tick that does not end, with the bundle that it is stuck in. A thread cannot be stopped safely, so it only reports. */
public final class Watchdog implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Watchdog.class);
    private static final int FRAMES_SHOWN = 12;

    private final Lifecycle lifecycle;
    private final Duration patience;
    private final Thread thread = new Thread(this::watch, "hotcart-watchdog");

    /** The game thread while it is at work, else null. */
    private volatile @Nullable Thread busy;

    private final AtomicLong stints = new AtomicLong();

    public Watchdog(Lifecycle lifecycle, Duration patience) {
        this.lifecycle = lifecycle;
        this.patience = patience;
        thread.setDaemon(true);
    }

    public void start() {
        thread.start();
    }

    public void workBegins() {
        stints.incrementAndGet();
        busy = Thread.currentThread();
    }

    public void workEnds() {
        busy = null;
    }

    private void watch() {
        long reported = -1;
        try {
            while (true) {
                long stint = stints.get();
                boolean wasBusy = busy != null;
                Thread.sleep(patience.toMillis());
                Thread stuck = busy;
                if (wasBusy && stuck != null && stints.get() == stint && reported != stint) {
                    reported = stint;
                    report(stuck.getStackTrace());
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void report(StackTraceElement[] stack) {
        Throwable sample = new Throwable();
        sample.setStackTrace(stack);
        Trace trace = new Trace(sample);
        String where = trace.culprit(
                        lifecycle.installed().stream().map(Installed::jar).toList())
                .map(jar -> jar.label() + trace.place(jar))
                .orElse("Hotcart itself");
        String frames = Stream.of(stack)
                .limit(FRAMES_SHOWN)
                .map(frame -> "\n    at " + frame)
                .collect(Collectors.joining());
        LOG.error("A tick has run for more than {} ms, and is in {}:{}", patience.toMillis(), where, frames);
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
