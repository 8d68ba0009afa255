package dev.hotcart.api;

/** One step of a chain: it changes the state, then passes it on or answers by not doing so. */
@FunctionalInterface
public interface Link<S> {
    void handle(World world, S state, Next next);

    /** The rest of a chain. It is valid only during the call that received it. */
    interface Next {
        /** Runs the later links, and returns when they have finished. */
        void pass();
    }
}
