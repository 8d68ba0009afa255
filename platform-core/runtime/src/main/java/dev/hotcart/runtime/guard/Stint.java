package dev.hotcart.runtime.guard;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Tells the {@link Watchdog} when a thread is in bundles' code. It costs two plain writes a time. */
public final class Stint {
    /** How many times the usual patience is given to work that is done once, such as starting a level. */
    public static final int ONCE = 3;

    /** Odd while a stint lasts. */
    private final AtomicLong count = new AtomicLong();

    private @Nullable Thread thread;
    private int allowance;

    /** Whether the watchdog has armed the tripwire for this stint. */
    volatile boolean disturbed;

    /** Begins work that may take so many times the usual patience. */
    public void begin(int times) {
        thread = Thread.currentThread();
        allowance = times;
        count.lazySet((count.getPlain() + 1) | 1);
    }

    public void end() {
        count.lazySet((count.getPlain() + 1) & ~1L);
        if (disturbed) {
            disturbed = false;
            Tripwire.disarm(Thread.currentThread());
            // The interrupt was meant for the code that has now returned.
            Thread.interrupted();
        }
    }

    /** Identifies the present stint, or is 0 if there is none. */
    long present() {
        long now = count.get();
        return now % 2 == 0 ? 0 : now;
    }

    public boolean isUnderWay() {
        return present() != 0;
    }

    Thread thread() {
        return requireNonNull(thread);
    }

    int allowance() {
        return allowance;
    }
}
