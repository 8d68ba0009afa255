package dev.hotcart.runtime.game;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.registry.Label;
import dev.hotcart.runtime.swap.Plan;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;

/**
 * A swap that is being prepared in the background, to be committed between two ticks.
 *
 * @param plan fails with a {@link Problem} if the jar is refused
 */
public record Swap(Path jar, long startNanos, CompletableFuture<Plan> plan) {
    /** Whether committing it will not have to wait. */
    public boolean isReady() {
        return plan.isDone();
    }

    /**
     * A swap that has been committed.
     *
     * @param dependents the bundles that were swapped along with it
     * @param total from the request to the commit
     * @param pause how long the commit stopped the game thread
     */
    public record Outcome(Label bundle, List<String> dependents, Duration total, Duration pause) {
        @Override
        public String toString() {
            String along = dependents.isEmpty() ? "" : " with " + String.join(", ", dependents);
            return String.format(
                    Locale.ROOT,
                    "Swapped in %s%s in %.1f ms; the game stopped for %.2f ms",
                    bundle,
                    along,
                    total.toNanos() / 1e6,
                    pause.toNanos() / 1e6);
        }
    }
}
