package dev.hotcart.runtime.past;

import dev.hotcart.runtime.history.Step;
import dev.hotcart.runtime.history.Stretch;
import dev.hotcart.runtime.state.Sharing;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.world.Simulation;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs a stretch twice, side by side. One world plays on in the same objects, and the other is made anew before each step, as a
 * rewind makes it. Pure code cannot tell them apart.
 */
final class Lockstep {
    /** Code that depends on chance may happen to agree with itself. */
    private static final int TRIES = 4;

    private static final String ADVICE =
            "; keep its state in the world, and look for a static field, a field of the cartridge,"
                    + " Math.random, a clock, or the order of a HashSet";

    private final Replays replays;
    private final Stretch stretch;

    Lockstep(Replays replays, Stretch stretch) {
        this.replays = replays;
        this.stretch = stretch;
    }

    /** The first step from a tick on in which the two differ. */
    Optional<Finding> run(long fromTick) {
        Simulation steady = replays.open(stretch);
        for (int i = 0; i < stretch.steps().size(); i++) {
            Step step = stretch.steps().get(i);
            Simulation renewed = steady.world().tick() < fromTick ? null : replays.renew(steady);
            replays.run(steady, step, null);
            if (renewed != null) {
                replays.run(renewed, step, null);
                List<Difference> differences =
                        Difference.between(Snapshot.of(steady.state()), Snapshot.of(renewed.state()));
                if (!differences.isEmpty()) {
                    return Optional.of(explain(i, steady, differences));
                }
            }
        }
        return Optional.empty();
    }

    private Finding explain(int index, Simulation steady, List<Difference> differences) {
        long tick = steady.world().tick();
        List<Sharing> sharing = Sharing.in(steady.state());
        List<Footprints.Print> prints = List.of();
        for (int attempt = 0; attempt < TRIES; attempt++) {
            Simulation first =
                    replays.run(replays.open(stretch), stretch.steps().subList(0, index));
            Simulation second = replays.renew(first);
            prints = Footprints.of(replays, first, stretch.steps().get(index));
            Optional<Footprints.Print> parting = parting(
                    prints, Footprints.of(replays, second, stretch.steps().get(index)));
            if (parting.isPresent()) {
                return finding(tick, parting.get(), differences, sharing);
            }
        }
        return writerOf(prints, differences)
                .map(print -> finding(tick, print, differences, sharing))
                .orElseGet(() -> new Finding(tick, "?", deed(differences.get(0), sharing)));
    }

    /** The first thing that was done in one run and not in the other. Where they name different code, a stranger's is likelier. */
    private static Optional<Footprints.Print> parting(List<Footprints.Print> these, List<Footprints.Print> those) {
        for (int i = 0; i < Math.max(these.size(), those.size()); i++) {
            List<Footprints.Print> pair =
                    Stream.of(these, those).flatMap(skipping(i)).toList();
            if (pair.size() == 1 || pair.get(0).checksum() != pair.get(1).checksum()) {
                return pair.stream()
                        .min(Comparator.comparing(print -> print.cause().stranger() == null));
            }
        }
        return Optional.empty();
    }

    private static Function<List<Footprints.Print>, Stream<Footprints.Print>> skipping(int count) {
        return prints -> count < prints.size() ? Stream.of(prints.get(count)) : Stream.empty();
    }

    /** The first stranger that wrote one of the fields, else the first to write one. */
    static Optional<Footprints.Print> writerOf(List<Footprints.Print> prints, List<Difference> fields) {
        return prints.stream()
                .filter(print -> written(print, fields).isPresent())
                .min(Comparator.comparing(print -> print.cause().stranger() == null));
    }

    private static Optional<Difference> written(Footprints.Print print, List<Difference> fields) {
        Set<String> places = print.changes().stream().map(Difference::place).collect(Collectors.toSet());
        return fields.stream()
                .filter(field -> !field.isOfCore() && places.contains(field.place()))
                .findFirst();
    }

    static Finding finding(long tick, Footprints.Print print, List<Difference> differences, List<Sharing> sharing) {
        Difference difference = written(print, differences).orElseGet(() -> telling(differences));
        return new Finding(tick, print.cause().part(), deed(difference, sharing));
    }

    /** The first difference that is not in the core's bookkeeping, if there is one. */
    static Difference telling(List<Difference> differences) {
        return differences.stream().filter(each -> !each.isOfCore()).findFirst().orElse(differences.get(0));
    }

    static String deed(Difference difference, List<Sharing> sharing) {
        String values = "does not repeat itself: " + difference.path() + " is " + difference.left() + " in one run and "
                + difference.right() + " in another";
        return values
                + sharing.stream()
                        .filter(shared -> shared.covers(difference.place()))
                        .findFirst()
                        .map(shared -> "; " + withoutIndex(shared.first()) + " and " + withoutIndex(shared.second())
                                + " are one object, which a rewind or a save makes two, so give each its own")
                        .orElse(ADVICE);
    }

    private static String withoutIndex(String place) {
        return place.substring(place.indexOf('.') + 1);
    }
}
