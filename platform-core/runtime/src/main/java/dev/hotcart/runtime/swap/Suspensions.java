package dev.hotcart.runtime.swap;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.history.Stretch;
import dev.hotcart.runtime.past.Detective;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.world.Simulation;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps what led to each suspension. A bundle may have tripped over another's mistake, so whenever other code changes that is run
 * again, and if it now passes the bundle resumes.
 */
final class Suspensions {
    private static final Logger LOG = LoggerFactory.getLogger(Suspensions.class);

    private final Lifecycle lifecycle;
    private final Simulation simulation;
    private final Detective detective;
    private final Map<String, Stretch> evidence = new TreeMap<>();
    private Set<String> code = Set.of();
    private Switches switches = Switches.NONE;

    Suspensions(Lifecycle lifecycle, Simulation simulation, Detective detective) {
        this.lifecycle = lifecycle;
        this.simulation = simulation;
        this.detective = detective;
    }

    /** @param stretch what led up to the fault, if the fault may be another's */
    void suspend(String bundle, @Nullable Stretch stretch) {
        evidence.remove(bundle);
        boolean hasCompany = simulation
                .schedule()
                .running()
                .anyMatch(other -> !other.label().isShipped() && !other.name().equals(bundle));
        if (stretch != null && hasCompany && !detective.passes(stretch, lifecycle.switches())) {
            evidence.put(bundle, stretch);
        }
        lifecycle.switchTo(lifecycle.switches().withSuspended(bundle, true));
    }

    /** Returns whether any bundle has resumed. */
    boolean reconsider() {
        Schedule present = simulation.schedule();
        if (evidence.isEmpty()
                || (present.library().digests() == code && present.switches().equals(switches))) {
            return false;
        }
        evidence.keySet().retainAll(present.switches().suspended());
        boolean resumed = false;
        for (Map.Entry<String, Stretch> each : List.copyOf(evidence.entrySet())) {
            resumed |= tryToResume(each.getKey(), each.getValue());
        }
        code = simulation.schedule().library().digests();
        switches = lifecycle.switches();
        return resumed;
    }

    private boolean tryToResume(String bundle, Stretch stretch) {
        Switches now = lifecycle.switches().withSuspended(bundle, false);
        Switches then = stretch.switches();
        Switches trial = new Switches(
                now.disabled(),
                now.suspended(),
                then.providers(),
                then.order(),
                then.tunables(),
                then.overrides(),
                then.mods());
        boolean changed = !trial.equals(then)
                || !simulation.schedule().library().digests().equals(stretch.code());
        if (!changed
                || !new Schedule(simulation.schedule().library(), trial, stretch.level())
                        .status(bundle)
                        .isActive()
                || !detective.passes(stretch, trial)) {
            return false;
        }
        try {
            lifecycle.switchTo(now);
            LOG.info("{} runs again, since what made it fail has been mended", bundle);
            return true;
        } catch (Problem refused) {
            LOG.debug("{} cannot resume", bundle, refused);
            return false;
        }
    }
}
