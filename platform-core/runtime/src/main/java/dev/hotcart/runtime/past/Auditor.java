package dev.hotcart.runtime.past;

import dev.hotcart.api.Problem;
import dev.hotcart.api.View;
import dev.hotcart.runtime.history.Step;
import dev.hotcart.runtime.history.Stretch;
import dev.hotcart.runtime.history.Timeline;
import dev.hotcart.runtime.history.Witness;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.state.Sharing;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.world.Fault;
import dev.hotcart.runtime.world.Simulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Looks for code that makes a rewind give another world. It checks a stretch of history by running it again, and only if that
 * differs from what was played does it take the time to find out whose doing that is.
 */
public final class Auditor implements Witness {
    private static final Logger LOG = LoggerFactory.getLogger(Auditor.class);

    /** The steps of a stretch before which a quick audit makes the world anew. */
    private static final Set<Integer> RENEWALS = Set.of(1, 4, 16, 40);

    private final Replays replays;
    private final Timeline timeline;
    private final View view;
    private final Supplier<State> viewState;

    /** What commands have been seen to do, which leaves no trace in history. */
    private final List<Finding> noted = new ArrayList<>();

    /** The parts that have been reported under the present code. */
    private final Set<String> reported = new HashSet<>();

    private Set<String> reportedCode = Set.of();
    private BooleanSupplier watching = () -> false;
    private Consumer<Finding> reports = Auditor::warn;

    public Auditor(Replays replays, Timeline timeline, View view, Supplier<State> viewState) {
        this.replays = replays;
        this.timeline = timeline;
        this.view = view;
        this.viewState = viewState;
    }

    public static void warn(Finding finding) {
        LOG.warn("A rewind would give another world: {}", finding);
    }

    /** Audits history as it is made, while a condition holds, and hands on what it finds. Each part is reported once. */
    public void watch(BooleanSupplier condition, Consumer<Finding> findings) {
        watching = condition;
        reports = findings;
    }

    @Override
    public boolean isWatching() {
        return watching.getAsBoolean();
    }

    @Override
    public void played(Stretch stretch) {
        if (replays.isRepeatable(stretch)) {
            replays.aside(() -> guarded(
                            stretch,
                            () -> differencesFromPlay(stretch, true).isEmpty()
                                    ? Optional.empty()
                                    : examine(
                                            stretch,
                                            stretch.tick(),
                                            Sharing.in(replays.live().state()))))
                    .ifPresent(this::report);
        }
    }

    @Override
    public void diverged(Stretch stretch, List<Sharing> sharing) {
        replays.aside(() -> guarded(stretch, () -> examine(stretch, stretch.tick(), sharing)))
                .ifPresent(this::report);
    }

    /** Notes that a command which is no edit has changed the world. */
    public void noteWrite(Author command, Difference written) {
        Finding finding = new Finding(
                replays.live().world().tick(),
                command.id(),
                "writes " + written.path() + " in a command, which no replay repeats; register it with edit");
        noted.removeIf(earlier -> earlier.part().equals(finding.part()));
        noted.add(finding);
        report(finding);
    }

    private void report(Finding finding) {
        Set<String> code = replays.live().schedule().library().digests();
        if (!code.equals(reportedCode)) {
            reportedCode = code;
            reported.clear();
        }
        if (reported.add(finding.part())) {
            reports.accept(finding);
        }
    }

    /** Forgets what was noted, as history has begun again. */
    public void forget() {
        noted.clear();
    }

    /**
     * Runs the ticks after one again, thoroughly, and returns the first thing that differs.
     *
     * @param skipped is told how many ticks of each stretch cannot be run, because their code or assets have changed
     */
    public Optional<Finding> audit(long fromTick, LongConsumer skipped) {
        List<Stretch> history = timeline.stretches();
        List<Sharing> sharing = Sharing.in(replays.live().state());
        Optional<Finding> replayed = replays.aside(() -> {
            for (Stretch stretch : history) {
                if (stretch.endTick() > fromTick && !replays.isRepeatable(stretch)) {
                    skipped.accept(stretch.endTick() - Math.max(fromTick, stretch.tick()));
                } else if (stretch.endTick() > fromTick) {
                    Optional<Finding> found = guarded(stretch, () -> examine(stretch, fromTick, sharing));
                    if (found.isPresent()) {
                        return found;
                    }
                }
            }
            return Optional.empty();
        });
        long now = replays.live().world().tick();
        return Stream.concat(
                        noted.stream().filter(finding -> finding.tick() >= fromTick && finding.tick() <= now),
                        replayed.stream())
                .min(Comparator.comparingLong(Finding::tick));
    }

    private static Optional<Finding> guarded(Stretch stretch, Supplier<Optional<Finding>> audit) {
        try {
            return audit.get();
        } catch (Fault fault) {
            return Optional.of(new Finding(
                    stretch.endTick(),
                    fault.running().id(),
                    "does not repeat itself: run again, it threw " + fault.thrown()));
        } catch (Problem problem) {
            return Optional.of(new Finding(
                    stretch.endTick(),
                    "?",
                    "does not repeat itself: run again, an edit failed, as " + problem.getMessage()));
        }
    }

    /** @param renewing whether to make the world anew now and then, so that what depends on its very objects shows */
    private List<Difference> differencesFromPlay(Stretch stretch, boolean renewing) {
        Snapshot played = stretch.end();
        if (played == null) {
            return List.of();
        }
        Simulation copy = replays.open(stretch);
        for (int i = 0; i < stretch.steps().size(); i++) {
            copy = renewing && RENEWALS.contains(i) ? replays.renew(copy) : copy;
            replays.run(copy, stretch.steps().get(i), null);
        }
        return Difference.between(played, Snapshot.of(copy.state()));
    }

    private Optional<Finding> examine(Stretch stretch, long fromTick, List<Sharing> sharing) {
        return new Lockstep(replays, stretch).run(fromTick).or(() -> {
            List<Difference> differences = differencesFromPlay(stretch, false);
            return differences.isEmpty()
                    ? Optional.empty()
                    : new Onlookers(replays, view, viewState.get())
                            .run(stretch)
                            .or(() -> Optional.of(byItsWriter(stretch, differences, sharing)));
        });
    }

    /** Every replay agrees with the others and not with play, so all that is left to go by is who writes those fields. */
    private Finding byItsWriter(Stretch stretch, List<Difference> differences, List<Sharing> sharing) {
        List<Sharing> shared = sharing.stream()
                .filter(each -> differences.stream().anyMatch(field -> each.covers(field.place())))
                .toList();
        Simulation copy = replays.open(stretch);
        for (Step step : stretch.steps()) {
            List<Footprints.Print> prints = Footprints.of(replays, copy, step).stream()
                    .filter(print -> print.cause().stranger() != null)
                    .toList();
            Optional<Footprints.Print> writer = prints.stream()
                    .filter(print -> print.changes().stream()
                            .anyMatch(change -> shared.stream().anyMatch(each -> each.covers(change.place()))))
                    .findFirst()
                    .or(() -> Lockstep.writerOf(prints, differences));
            if (writer.isPresent()) {
                return Lockstep.finding(copy.world().tick(), writer.get(), differences, sharing);
            }
        }
        return new Finding(stretch.endTick(), "?", Lockstep.deed(Lockstep.telling(differences), sharing));
    }
}
