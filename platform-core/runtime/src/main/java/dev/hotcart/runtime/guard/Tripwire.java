package dev.hotcart.runtime.guard;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** What woven code calls. Bundles see this package through boot delegation, and import nothing for it. */
@SuppressWarnings("DoNotCallSuggester") // Only woven code calls it.
public final class Tripwire {
    private static final MethodHandle IDLE = MethodHandles.empty(MethodType.methodType(void.class));

    /** The JIT takes its target for a constant, and throws away the compiled code when that changes, even in mid-loop. */
    private static final MutableCallSite SITE = new MutableCallSite(IDLE);

    private static final MethodHandle CHECK = SITE.dynamicInvoker();
    private static final Map<Thread, Snare> SNARES = new ConcurrentHashMap<>();

    private Tripwire() {}

    /** Called as each method begins and each loop goes round. */
    public static void check() throws Throwable {
        CHECK.invokeExact();
    }

    /** Stands in for {@link System#exit}. */
    public static void exit(int status) {
        throw new Stopped("called System.exit(" + status + ")");
    }

    /** Stands in for {@link Runtime#exit} and {@link Runtime#halt}. */
    public static void exit(Runtime runtime, int status) {
        throw new Stopped("told the JVM to exit with status " + status);
    }

    static synchronized void arm(Thread thread, String deed) {
        SNARES.put(thread, new Snare(deed));
        try {
            aim(MethodHandles.lookup().findStatic(Tripwire.class, "trip", IDLE.type()));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.toString(), e);
        }
    }

    static synchronized void disarm(Thread thread) {
        if (SNARES.remove(thread) != null && SNARES.isEmpty()) {
            aim(IDLE);
        }
    }

    private static void aim(MethodHandle target) {
        SITE.setTarget(target);
        MutableCallSite.syncAll(new MutableCallSite[] {SITE});
    }

    static void trip() {
        Snare snare = SNARES.get(Thread.currentThread());
        if (snare != null) {
            snare.pass(StackWalker.getInstance().walk(Stream::count));
        }
    }

    /**
     * The endless loop may call other bundles, which are innocent. It is the outermost frame that keeps passing the wire, so the
     * snare first watches for a while, and then throws from that frame.
     */
    private static final class Snare {
        private static final long WATCH_NANOS = 200_000_000;

        private final String deed;
        private long since = System.nanoTime();
        private long shallowest = Long.MAX_VALUE;
        private long throwAt;

        Snare(String deed) {
            this.deed = deed;
        }

        void pass(long depth) {
            if (depth <= throwAt) {
                throw new Stopped(deed);
            }
            shallowest = Math.min(shallowest, depth);
            if (System.nanoTime() - since > WATCH_NANOS) {
                since = System.nanoTime();
                throwAt = shallowest;
                shallowest = Long.MAX_VALUE;
            }
        }
    }
}
