package dev.hotcart.runtime.bundle;

import static java.util.Objects.requireNonNull;

import dev.hotcart.runtime.guard.Stopped;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads a stack for the bundles in it. */
public final class Trace {
    private final Throwable root;
    private final List<StackTraceElement> frames = new ArrayList<>();

    public Trace(Throwable thrown) {
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Throwable deepest = thrown;
        for (Throwable each = thrown; each != null && seen.add(each); each = each.getCause()) {
            frames.addAll(0, List.of(each.getStackTrace()));
            deepest = each;
        }
        this.root = deepest;
    }

    /**
     * The suspect whose code was innermost, or that filled the stack if it overflowed. A frame in an exported package
     * counts only if there is no other: a contract's helper that throws has usually been misused by its caller.
     *
     * @param suspects in order of preference, for a class name that two of them have
     */
    public Optional<BundleJar> culprit(List<BundleJar> suspects) {
        List<BundleJar> owners = owners(suspects, false);
        List<BundleJar> found = owners.isEmpty() ? owners(suspects, true) : owners;
        if (root instanceof StackOverflowError) {
            return found.stream().distinct().max(Comparator.comparingInt(jar -> Collections.frequency(found, jar)));
        }
        return found.stream().findFirst();
    }

    private List<BundleJar> owners(List<BundleJar> suspects, boolean exportedToo) {
        Map<BundleJar, Set<String>> exports = new HashMap<>();
        suspects.forEach(jar -> exports.put(jar, exportedToo ? Set.of() : jar.exports()));
        return frames.stream()
                .map(StackTraceElement::getClassName)
                .flatMap(name -> suspects.stream()
                        .filter(jar -> jar.classes().contains(name))
                        .filter(jar -> !requireNonNull(exports.get(jar)).contains(name.replaceFirst("\\.[^.]*$", "")))
                        .limit(1))
                .toList();
    }

    /** What the code did, as in "threw ...", and the bundle's own innermost source line. */
    public String describe(BundleJar jar) {
        return (root instanceof Stopped stopped
                        ? stopped.getMessage()
                        : "threw " + root.toString().lines().findFirst().orElse(""))
                + place(jar);
    }

    /** As in " at Wind.java:12", or an empty string if the bundle is not on the stack. */
    public String place(BundleJar jar) {
        return frames.stream()
                .filter(frame -> jar.classes().contains(frame.getClassName()))
                .min(Comparator.comparing(frame -> frame.getLineNumber() < 0))
                .map(frame -> " at "
                        + (frame.getFileName() == null
                                ? frame.getClassName()
                                : frame.getFileName() + ":" + frame.getLineNumber()))
                .orElse("");
    }

    /** Whether the code did not fail by itself, but had to be stopped. */
    public boolean wasStopped() {
        return root instanceof Stopped || root instanceof InterruptedException;
    }
}
