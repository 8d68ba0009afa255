package dev.hotcart.runtime.swap;

import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.bundle.Trace;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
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
        Set<String> named = new HashSet<>();
        try {
            while (true) {
                long stint = stints.get();
                boolean wasBusy = busy != null;
                Thread.sleep(patience.toMillis());
                Thread stuck = busy;
                if (wasBusy && stuck != null && stints.get() == stint) {
                    report(stuck.getStackTrace(), named);
                } else {
                    named.clear();
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    /** Names each bundle once, since the first that a slow tick is found in may not be the one that it stays in. */
    private void report(StackTraceElement[] stack, Set<String> named) {
        Throwable sample = new Throwable();
        sample.setStackTrace(stack);
        Trace trace = new Trace(sample);
        Optional<BundleJar> culprit =
                trace.culprit(lifecycle.installed().stream().map(Installed::jar).toList());
        String name = culprit.map(jar -> jar.label().toString()).orElse("Hotcart itself");
        if (!named.add(name)) {
            return;
        }
        String where = name + culprit.map(trace::place).orElse("");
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
