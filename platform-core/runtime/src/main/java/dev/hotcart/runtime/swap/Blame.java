package dev.hotcart.runtime.swap;

import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.bundle.Trace;
import dev.hotcart.runtime.world.BadState;
import dev.hotcart.runtime.world.Fault;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** The bundle that a fault belongs to, and a sentence about it. */
record Blame(BundleJar culprit, String sentence) {
    /** @param eligible whether a bundle could be stopped; the one whose part was running always can */
    static Blame of(Fault fault, List<Installed> bundles, Predicate<Installed> eligible) {
        String running = fault.running().bundle().name();
        List<BundleJar> suspects = bundles.stream()
                .filter(each -> each.name().equals(running) || eligible.test(each))
                .sorted(Comparator.comparing(each -> !each.name().equals(running)))
                .map(Installed::jar)
                .toList();
        Trace trace = new Trace(fault.thrown());
        BundleJar culprit = trace.culprit(suspects).orElse(suspects.get(0));
        String part = culprit.name().equals(running) ? " in " + fault.running().part() : "";
        return new Blame(
                culprit,
                culprit.label() + " "
                        + (fault.thrown() instanceof BadState bad ? bad.getMessage() : trace.describe(culprit)) + part);
    }
}
