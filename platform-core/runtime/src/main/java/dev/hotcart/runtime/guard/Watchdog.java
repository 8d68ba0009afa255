package dev.hotcart.runtime.guard;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Trips code that has run for too long. It counts its own short naps and not the clock, so the time that a debugger or a sleeping
 * laptop holds the whole JVM still does not count.
 */
public final class Watchdog implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Watchdog.class);
    private static final int NAPS = 10;
    private static final int FRAMES_SHOWN = 12;

    private final Duration patience;
    private final Weaver weaver = new Weaver();
    private final List<Watch> watches = new CopyOnWriteArrayList<>();
    private final Thread thread = new Thread(this::run, "hotcart-watchdog");

    public Watchdog(Duration patience) {
        this.patience = patience;
        thread.setDaemon(true);
    }

    public Weaver weaver() {
        return weaver;
    }

    /**
     * Watches one more thread's work.
     *
     * @param hopeless runs, on the watchdog's thread, if the work cannot be stopped
     */
    public Stint watch(Runnable hopeless) {
        Watch watch = new Watch(hopeless);
        watches.add(watch);
        return watch.stint;
    }

    public void start() {
        thread.start();
    }

    private void run() {
        try {
            while (true) {
                Thread.sleep(Math.max(1, patience.toMillis() / NAPS));
                look();
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void look() {
        try {
            for (int i = 0; i < watches.size(); i++) {
                watches.get(i).look();
            }
        } catch (OutOfMemoryError e) {
            // The game thread is about to deal with that, and must still be watched afterwards.
            Reserve.release();
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private final class Watch {
        private final Stint stint = new Stint();
        private final Runnable hopeless;
        private long seen;
        private int naps;
        private @Nullable Thread armed;

        Watch(Runnable hopeless) {
            this.hopeless = hopeless;
        }

        void look() {
            long present = stint.present();
            if (present == 0 || present != seen || (naps > 1 && isAtABreakpoint(stint.thread()))) {
                seen = present;
                naps = 0;
                standDown();
            } else if (++naps >= NAPS * stint.allowance()) {
                intervene(stint.thread());
            }
        }

        private void standDown() {
            if (armed != null) {
                Tripwire.disarm(armed);
                armed = null;
            }
        }

        private void intervene(Thread stuck) {
            StackTraceElement[] stack = stuck.getStackTrace();
            long millis = patience.toMillis() * stint.allowance();
            if (armed == null && Stream.of(stack).anyMatch(weaver::hasWoven)) {
                armed = stuck;
                stint.disturbed = true;
                Tripwire.arm(stuck, "ran for more than " + millis + " ms without returning");
            } else if (armed != null
                    && (stuck.getState() == Thread.State.WAITING || stuck.getState() == Thread.State.TIMED_WAITING)) {
                stuck.interrupt();
            }
            if (naps == NAPS * (stint.allowance() + 2)) {
                LOG.error(
                        "Some code has run for more than {} ms, and cannot be stopped:{}",
                        millis,
                        Stream.of(stack)
                                .limit(FRAMES_SHOWN)
                                .map(frame -> "\n    at " + frame)
                                .collect(Collectors.joining()));
                hopeless.run();
            }
        }

        @SuppressWarnings("deprecation") // Its successor, threadId, is not in Java 17.
        private static boolean isAtABreakpoint(Thread thread) {
            ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(thread.getId());
            return info != null && info.isSuspended();
        }
    }
}
