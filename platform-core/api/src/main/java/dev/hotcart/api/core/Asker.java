package dev.hotcart.api.core;

/** Answers {@code Names} for the bundle whose code a thread is running. With no game on the thread, a name means itself. */
public class Asker {
    public static final Asker NOBODY = new Asker();

    /** The core sets it while it runs bundles' code. */
    public static final ThreadLocal<Asker> CURRENT = ThreadLocal.withInitial(() -> NOBODY);

    public String bundle() {
        return "";
    }

    public String action(String name) {
        return name;
    }

    public String asset(String bundle, String folder, String name) {
        return name;
    }

    public String shorten(String folder, String name) {
        return name;
    }
}
