package dev.hotcart.runtime.swap;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.bundle.Trace;
import dev.hotcart.runtime.guard.Reserve;
import dev.hotcart.runtime.history.Stretch;
import dev.hotcart.runtime.history.Timeline;
import dev.hotcart.runtime.past.Detective;
import dev.hotcart.runtime.past.Verdict;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.world.BadState;
import dev.hotcart.runtime.world.Fault;
import dev.hotcart.runtime.world.Simulation;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes the bundle that is behind a fault out of the game, by rolling it back or suspending it, and lets the rest play on. */
public final class Supervisor {
    private final Lifecycle lifecycle;
    private final Simulation simulation;
    private final Timeline timeline;
    private final Detective detective;
    private final Suspensions suspensions;
    private final Listener listener;

    /** Hears of each fault. */
    public interface Listener {
        /** A fault is about to be dealt with, and the code that made it is still there. */
        void happened(Stretch evidence, boolean inAStep);

        /** It has been dealt with, as this sentence says. */
        void contained(Problem report);

        /** What runs has changed, and history has caught up. */
        void recovered();

        /** Drops what the view holds for a bundle. */
        void resetView(Contribution bundle);
    }

    public Supervisor(
            Lifecycle lifecycle, Simulation simulation, Timeline timeline, Detective detective, Listener listener) {
        this.lifecycle = lifecycle;
        this.simulation = simulation;
        this.timeline = timeline;
        this.detective = detective;
        this.suspensions = new Suspensions(lifecycle, simulation, detective);
        this.listener = listener;
        Reserve.refill();
    }

    /** Runs a tick. One that faults is undone, and run again without the culprit. */
    public void tick(List<String> actions) {
        while (true) {
            try {
                timeline.beWary(lifecycle.hasNewCode());
                timeline.tick(actions);
                lifecycle.probation().tick();
                return;
            } catch (Fault fault) {
                contain(fault);
            }
        }
    }

    /** Resumes the bundles that were suspended through a fault which is now mended. */
    public void reconsider() {
        if (suspensions.reconsider()) {
            listener.recovered();
        }
    }

    /** Deals with a fault. Each call stops one more version, or waives one more rule, so it ends. */
    public void contain(Fault fault) {
        Stretch recent = timeline.evidence(0);
        Stretch longer = timeline.evidence(Probation.TICKS);
        boolean inAStep = timeline.takeFailedStep();
        Blame onTheStack = Blame.of(fault, lifecycle.installed(), this::canBeStopped);
        boolean hoarded = fault.isOutOfMemory() && isMemoryStillShort();
        Optional<Verdict> verdict = hoarded ? Optional.empty() : investigate(fault, onTheStack, recent, inAStep);
        if (verdict.isEmpty()
                && fault.thrown() instanceof BadState bad
                && (inAStep || simulation.state().firstBadValue(true) != null)) {
            bad.waive();
        } else if (hoarded) {
            eject(onTheStack);
        } else {
            listener.happened(longer, inAStep);
            verdict.ifPresent(found ->
                    timeline.backTo(isGrowth(fault) ? timeline.beforeGrowth(Probation.TICKS) : found.position()));
            Blame blame = verdict.map(this::blame).orElse(onTheStack);
            long tick = isGrowth(fault) ? recent.endTick() : simulation.world().tick();
            boolean mayBeAVictim =
                    verdict.isEmpty() && inAStep && !fault.isOutOfMemory() && !new Trace(fault.thrown()).wasStopped();
            String outcome = lifecycle
                    .probation()
                    .covering(blame.culprit().name())
                    .flatMap(trial -> rollBack(trial, blame))
                    .orElseGet(() -> suspend(blame.culprit(), mayBeAVictim ? longer : null));
            listener.contained(
                    new Problem("at tick " + tick + ", " + blame.sentence() + "; " + outcome, fault.thrown()));
        }
        try {
            timeline.catchUp();
        } catch (Fault another) {
            contain(another);
        }
        listener.recovered();
        Reserve.refill();
    }

    private static boolean isGrowth(Fault fault) {
        return fault.isOutOfMemory() || (fault.thrown() instanceof BadState bad && bad.isOvergrown());
    }

    private static boolean isMemoryStillShort() {
        System.gc();
        return Reserve.isMemoryShort();
    }

    /** Whoever threw may only have tripped over what another left. Code that had to be stopped is not run again. */
    private Optional<Verdict> investigate(Fault fault, Blame onTheStack, Stretch evidence, boolean inAStep) {
        if (new Trace(fault.thrown()).wasStopped()
                || !(inAStep || simulation.state().firstBadValue(true) != null)) {
            return Optional.empty();
        }
        if (isGrowth(fault)) {
            return detective.growth(
                    evidence, fault.thrown() instanceof BadState bad ? bad.getMessage() : "used up the memory");
        }
        List<String> newCode = lifecycle.probation().newCode();
        BundleJar thrower = onTheStack.culprit();
        boolean trusted = inAStep
                && thrower.label().isShipped()
                && !newCode.contains(thrower.name())
                && !(fault.thrown() instanceof BadState);
        return detective
                .badValue(evidence)
                .or(() -> trusted && !newCode.isEmpty()
                        ? detective.provoker(
                                evidence, newCode, "caused a fault in another bundle: " + onTheStack.sentence())
                        : Optional.empty());
    }

    private Blame blame(Verdict verdict) {
        BundleJar culprit = lifecycle.installed(verdict.bundle()).orElseThrow().jar();
        return new Blame(culprit, culprit.label() + " " + verdict.deed());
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
            return Optional.of("its earlier version cannot return (" + problem.getMessage() + "), so "
                    + suspend(blame.culprit(), null));
        }
        String which = trial.proven.name().equals(blame.culprit().name())
                ? "it"
                : trial.proven.name() + ", which it imports from,";
        String still = trial.provenWasSuspended ? ", and stays suspended" : "";
        return Optional.of(which + " is rolled back to the last proven jar, version "
                + trial.proven.label().version() + still);
    }

    private String suspend(BundleJar culprit, @Nullable Stretch evidence) {
        suspensions.suspend(culprit.name(), evidence);
        return "it is suspended until you swap in a fixed jar";
    }

    /** The memory is held outside the world, in the view or in the bundle's own fields, and only unloading it frees those. */
    private void eject(Blame blame) {
        Installed hoarder = lifecycle.installed(blame.culprit().name()).orElseThrow();
        listener.resetView(hoarder.contribution());
        boolean stays = hoarder.jar().label().isShipped()
                || lifecycle.installed().stream()
                        .anyMatch(other -> !other.equals(hoarder) && other.jar().dependsOn(hoarder.jar()));
        String outcome = stays ? suspend(blame.culprit(), null) : "it is ejected, to free what it holds";
        if (!stays) {
            lifecycle.eject(hoarder);
        }
        // The error itself would keep the bundle in memory.
        listener.contained(
                new Problem("at tick " + simulation.world().tick() + ", " + blame.sentence() + "; " + outcome));
    }
}
