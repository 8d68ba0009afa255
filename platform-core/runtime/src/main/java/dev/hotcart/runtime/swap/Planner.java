package dev.hotcart.runtime.swap;

import dev.hotcart.api.Problem;
import dev.hotcart.api.level.Level;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Container;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.bundle.ModNeed;
import dev.hotcart.runtime.bundle.Namesakes;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.names.Rank;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.schedule.Status;
import dev.hotcart.runtime.schedule.Switches;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prepares a swap on the loader thread. It reads only what was handed to it, and changes nothing that runs. */
record Planner(Container container, List<Installed> installed, Schedule basis, Level level) {
    /** Plans to install jars, each in place of its namesake. A refusal is a {@link Problem}, and leaves nothing behind. */
    Plan install(List<BundleJar> jars) {
        checkNames(jars);
        Set<String> names = jars.stream().map(BundleJar::name).collect(Collectors.toSet());
        List<Installed> replaced =
                installed.stream().filter(each -> names.contains(each.name())).toList();
        List<Installed> dependents = dependents(
                Stream.concat(jars.stream(), replaced.stream().map(Installed::jar))
                        .toList(),
                names);
        List<Installed> outgoing =
                Stream.concat(replaced.stream(), dependents.stream()).toList();
        List<Installed> staying =
                installed.stream().filter(each -> !outgoing.contains(each)).toList();

        List<BundleJar> together = Stream.concat(
                        jars.stream(),
                        Stream.concat(staying.stream(), dependents.stream()).map(Installed::jar))
                .toList();
        together.stream()
                .filter(jar -> names.contains(jar.name()) || !jar.needs().isEmpty())
                .forEach(jar -> checkCompany(jar, together));
        List<Installed> incoming = container.install(
                Stream.concat(jars.stream(), dependents.stream().map(Installed::jar))
                        .toList(),
                staying);
        try {
            List<Installed> next =
                    Stream.concat(staying.stream(), incoming.stream()).toList();
            Switches switches = basis.switches();
            for (BundleJar jar : jars) {
                switches = switches.withSuspended(jar.name(), false);
            }
            Schedule schedule = schedule(next, switches);
            // Now, so that the pause need not work them out.
            schedule.library().slips();
            replaced.forEach(old -> checkStillRuns(old.name(), schedule));
            // What ships is known to fit together, and each look costs a whole schedule.
            if (!installed.isEmpty()
                    || jars.stream().anyMatch(jar -> jar.label().rank().isAdded())) {
                incoming.forEach(each -> checkCouldRun(each.contribution(), schedule));
            }
            return new Plan(basis, level, jars.size() == 1 ? jars.get(0) : null, incoming, outgoing, next, schedule);
        } catch (RuntimeException e) {
            container.retire(incoming);
            throw e;
        }
    }

    /** Plans to uninstall a bundle that no other imports from. */
    Plan eject(Installed bundle) {
        List<Installed> dependents = dependents(List.of(bundle.jar()), Set.of(bundle.name()));
        if (!dependents.isEmpty()) {
            String names = dependents.stream().map(Installed::name).sorted().collect(Collectors.joining(", "));
            throw new Problem(bundle.name() + " is imported by " + names + "; eject those first");
        }
        List<Installed> next =
                installed.stream().filter(each -> !each.equals(bundle)).toList();
        Schedule schedule = schedule(next, basis.switches().withSuspended(bundle.name(), false));
        return new Plan(basis, level, null, List.of(), List.of(bundle), next, schedule);
    }

    private Schedule schedule(List<Installed> bundles, Switches switches) {
        return new Schedule(
                basis.library().of(bundles.stream().map(Installed::contribution).toList()),
                switches,
                level,
                basis.chosen());
    }

    private void checkNames(List<BundleJar> jars) {
        for (BundleJar jar : jars) {
            if (jar.label().rank() == Rank.MOD && isTheGames(jar.name())) {
                throw new Problem("the game uses the name " + jar.name() + " itself; give the mod another");
            }
            Stream<BundleJar> others = Stream.concat(
                    installed.stream().map(Installed::jar), jars.stream().filter(other -> !other.equals(jar)));
            others.forEach(other -> {
                if (!other.equals(jar) && Namesakes.are(jar, other) && jars.contains(other)) {
                    throw new Problem(jar.name() + " is in both "
                            + other.label().source() + " and " + jar.label().source() + "; keep one");
                }
                if (Namesakes.clash(jar, other)) {
                    throw new Problem(
                            "the bundle " + jar.symbolicName() + ", called " + jar.name() + ", clashes with "
                                    + other.symbolicName() + ", called " + other.name()
                                    + "; to replace it give both of its names, and else neither (Bundle-SymbolicName and Hotcart-Name)");
                }
            });
        }
    }

    /** A mod neither takes a bundle's place, nor a word that qualifies the game's names. */
    private boolean isTheGames(String name) {
        Stream<String> ofBundles = installed.stream()
                .map(each -> each.jar().label())
                .filter(label -> label.rank() != Rank.MOD)
                .flatMap(label -> Stream.of(label.name(), label.family(), label.domain()));
        return Stream.of(ofBundles, basis.library().slots().keySet().stream(), Stream.of(Owner.GAME, Owner.HOTCART))
                .flatMap(words -> words)
                .anyMatch(name::equalsIgnoreCase);
    }

    private static void checkCompany(BundleJar jar, List<BundleJar> together) {
        for (ModNeed need : jar.needs()) {
            if (together.stream().noneMatch(need::isMetBy)) {
                String present = together.stream()
                        .filter(other -> other.name().equals(need.name()))
                        .map(other -> other.label() + " is installed")
                        .findFirst()
                        .orElse("it is not installed");
                throw new Problem(jar.label() + " needs " + need + ", but " + present + "; install that first");
            }
        }
        together.stream().filter(jar::conflictsWith).findFirst().ifPresent(other -> {
            throw new Problem(jar.label() + " conflicts with " + other.label() + "; keep one");
        });
    }

    /** The bundles that import from any of these jars, directly or through each other. */
    private List<Installed> dependents(List<BundleJar> roots, Set<String> excluded) {
        List<Installed> found = new ArrayList<>();
        Deque<BundleJar> unvisited = new ArrayDeque<>(roots);
        while (!unvisited.isEmpty()) {
            BundleJar exporter = unvisited.remove();
            for (Installed each : installed) {
                if (!excluded.contains(each.name())
                        && !found.contains(each)
                        && each.jar().dependsOn(exporter)) {
                    found.add(each);
                    unvisited.add(each.jar());
                }
            }
        }
        return found;
    }

    /** A new bundle may wait for what it lacks, but one that runs is never exchanged for one that cannot. */
    private void checkStillRuns(String name, Schedule next) {
        Status status = next.status(name);
        if (basis.status(name).isActive() && status.standing() == Status.Standing.WAITING) {
            throw new Problem(next.library().bundle(name).orElseThrow() + " needs " + status.lack());
        }
    }

    /** Finds an ordering cycle now, even in a bundle that would not run until it is switched on. */
    private void checkCouldRun(Contribution bundle, Schedule next) {
        Switches on = next.switches()
                .withDisabled(bundle.name(), false)
                .withDisabled(Switches.domain(bundle.label().domain()), false);
        if (!next.status(bundle.name()).isActive()) {
            Switches chosen = bundle.filledSlot()
                    .map(slot -> on.withProvider(slot, bundle.name()).overriding(level, slot))
                    .orElse(on);
            Schedule.check(next.library(), chosen, level);
        }
    }
}
