package dev.hotcart.runtime.guard;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Memory that is held back, so that there is room to deal with whoever has used up the rest. */
public final class Reserve {
    private static final int BYTES = 3 << 20;
    private static final AtomicReference<byte @Nullable []> HELD = new AtomicReference<>();

    private Reserve() {}

    public static void refill() {
        if (HELD.get() == null && !isMemoryShort()) {
            HELD.set(new byte[BYTES]);
        }
    }

    public static void release() {
        HELD.set(null);
    }

    /** Whether more than three quarters of the heap are in use, garbage included. */
    public static boolean isMemoryShort() {
        return used() > Runtime.getRuntime().maxMemory() / 4 * 3;
    }

    public static long used() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.totalMemory() - runtime.freeMemory();
    }
}
