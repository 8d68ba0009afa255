package dev.hotcart.runtime.swap;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.history.Timeline;
import dev.hotcart.runtime.world.Fault;
import dev.hotcart.runtime.world.Simulation;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Takes a bundle that has thrown out of the game, by rolling it back or suspending it, and lets the rest play on. */
public final class Supervisor {
    private final Lifecycle lifecycle;
    private final Simulation simulation;
    private final Timeline timeline;
    private final Runnable afterContaining;
    private final Deque<Problem> reports;

    /**
     * Supervises a timeline.
     *
     * @param reports receives one sentence for each fault
     * @param afterContaining runs whenever a fault has changed what runs
     */
    public Supervisor(
            Lifecycle lifecycle,
            Simulation simulation,
            Timeline timeline,
            Deque<Problem> reports,
            Runnable afterContaining) {
        this.lifecycle = lifecycle;
        this.simulation = simulation;
        this.timeline = timeline;
        this.reports = reports;
        this.afterContaining = afterContaining;
    }

    /** Runs a tick. One that faults is undone, and run again without the culprit. */
    public void tick(List<String> actions) {
        while (true) {
            try {
                timeline.tick(actions);
                lifecycle.probation().tick();
                return;
            } catch (Fault fault) {
                contain(fault);
            }
        }
    }

    /** Deals with a fault whose changes to the world have been undone. Each call stops one more version, so it ends. */
    public void contain(Fault fault) {
        Blame blame = Blame.of(fault, lifecycle.installed(), this::canBeStopped);
        String outcome = lifecycle
                .probation()
                .covering(blame.culprit().name())
                .flatMap(trial -> rollBack(trial, blame))
                .orElseGet(() -> suspend(blame.culprit()));
        reports.add(new Problem(
                "at tick " + simulation.world().tick() + ", " + blame.sentence() + "; " + outcome, fault.thrown()));
        try {
            timeline.catchUp();
        } catch (Fault another) {
            contain(another);
        }
        afterContaining.run();
    }

    private boolean canBeStopped(Installed bundle) {
        boolean runs = simulation.schedule().status(bundle.name()).isActive()
                && !bundle.contribution().isContract();
        return runs || lifecycle.probation().of(bundle.name()).isPresent();
    }

    private Optional<String> rollBack(Probation.Trial trial, Blame blame) {
        try {
            lifecycle.rollBack(trial);
        } catch (Problem problem) {
            return Optional.of(
                    "its earlier version cannot return (" + problem.getMessage() + "), so " + suspend(blame.culprit()));
        }
        String which = trial.proven.name().equals(blame.culprit().name())
                ? "it"
                : trial.proven.name() + ", which it imports from,";
        String still = trial.provenWasSuspended ? ", and stays suspended" : "";
        return Optional.of(which + " is rolled back to the last proven jar, version "
                + trial.proven.label().version() + still);
    }

    private String suspend(BundleJar culprit) {
        lifecycle.switchTo(lifecycle.switches().withSuspended(culprit.name(), true));
        return "it is suspended until you swap in a fixed jar";
    }
}
