package dev.hotcart.runtime.swap;

import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.state.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The versions that have not yet run long enough to be trusted, and what to go back to if they fail. */
final class Probation {
    static final int TICKS = 600;

    private final List<Trial> trials = new ArrayList<>();

    /** The tick of play at which each bundle that was swapped in is proven, even if it has no earlier version to go back to. */
    private final Map<String, Long> provenAt = new HashMap<>();

    private long played;
    private long allProvenAt;

    /** One bundle's way back. */
    static final class Trial {
        final BundleJar proven;
        final boolean provenWasSuspended;

        /** The world and the view as the proven version left them. */
        final Snapshot world;

        final Snapshot view;

        /** The bundle and those that were swapped with it. A fault in any of them is this trial's. */
        final Set<String> group = new HashSet<>();

        int ticksLeft;

        Trial(BundleJar proven, boolean provenWasSuspended, Snapshot world, Snapshot view) {
            this.proven = proven;
            this.provenWasSuspended = provenWasSuspended;
            this.world = world;
            this.view = view;
        }
    }

    Optional<Trial> of(String bundle) {
        return trials.stream()
                .filter(trial -> trial.proven.name().equals(bundle))
                .findFirst();
    }

    /** The culprit's own trial, else the latest one that it was swapped along with. */
    Optional<Trial> covering(String culprit) {
        return of(culprit)
                .or(() -> trials.stream()
                        .filter(trial -> trial.group.contains(culprit))
                        .max(Comparator.comparingInt(trial -> trial.ticksLeft)));
    }

    /** Starts a trial, or starts its clock again for yet another version. */
    void begin(Trial trial, List<Installed> group) {
        trials.remove(trial);
        trials.add(trial);
        trial.ticksLeft = TICKS;
        group.forEach(each -> trial.group.add(each.name()));
    }

    void end(String bundle) {
        of(bundle).ifPresent(trials::remove);
    }

    void noteNewCode(String bundle) {
        allProvenAt = played + TICKS;
        provenAt.put(bundle, allProvenAt);
    }

    boolean hasNewCode() {
        return played < allProvenAt;
    }

    /** The bundles that have not yet run long enough, the newest first. */
    List<String> newCode() {
        return provenAt.entrySet().stream()
                .filter(bundle -> bundle.getValue() > played)
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .toList();
    }

    void tick() {
        played++;
        for (int i = trials.size() - 1; i >= 0; i--) {
            if (--trials.get(i).ticksLeft == 0) {
                trials.remove(i);
            }
        }
    }
}
