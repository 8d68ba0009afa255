package dev.hotcart.cli.dev;

import dev.hotcart.runtime.bundle.Container;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Carries work from other threads to the game's, which does it between two ticks. */
final class GameThread {
    private final BlockingQueue<Runnable> waiting = new LinkedBlockingQueue<>();

    /** Waits for the result, and throws what the work threw. */
    <T> T call(Supplier<T> work) {
        return Container.await(CompletableFuture.supplyAsync(work, waiting::add));
    }

    void run(Runnable work) {
        Container.await(CompletableFuture.runAsync(work, waiting::add));
    }

    /** Does the work that is waiting. Call it on the game thread. */
    void serve() {
        for (int left = waiting.size(); left > 0; left--) {
            waiting.remove().run();
        }
    }

    /** Does the next piece of work, if it comes in time. Call it on the game thread. */
    void serveWithin(long nanos) throws InterruptedException {
        Runnable work = waiting.poll(nanos, TimeUnit.NANOSECONDS);
        if (work != null) {
            work.run();
        }
    }
}
