package dev.hotcart.runtime.past;

import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Shape;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.world.Simulation;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where two games that are given the same input under different bundles have parted. Only what the running bundles of both declare
 * is compared, since a new component or field is no news in itself.
 *
 * @param part whose doing it is, as in {@code arcade.move}; empty if the worlds differ from their start
 */
public record Divergence(long tick, Optional<String> part, List<Difference> differences) {
    /** The core's notes of what each bundle has added, which differ whenever the bundles do. */
    private static final Pattern BOOKKEEPING = Pattern.compile("arrival\\b.*|origin\\.traits\\b.*");

    /** Compares two worlds that agreed before their latest step. */
    public static Optional<Divergence> between(Inquiry left, Inquiry right) {
        Predicate<Difference> isCommon = common(left.live(), right.live());
        List<Difference> differences =
                Difference.between(
                                Snapshot.of(left.live().state()),
                                Snapshot.of(right.live().state()))
                        .stream()
                        .filter(isCommon)
                        .filter(each -> !BOOKKEEPING
                                .matcher(each.table() + each.field())
                                .matches())
                        .sorted(Comparator.comparing(Difference::isOfCore))
                        .toList();
        if (differences.isEmpty()) {
            return Optional.empty();
        }
        Side ours = Side.of(left);
        Side theirs = Side.of(right);
        Set<String> places = differences.stream().map(Difference::place).collect(Collectors.toSet());
        List<Footprints.Print> onTheLeft = ours.newsUpTo(places, theirs);
        List<Footprints.Print> onTheRight = theirs.newsUpTo(places, ours);
        Optional<Footprints.Print> cause = last(onTheRight, ours::lacks)
                .or(() -> last(onTheLeft, theirs::lacks))
                .or(() -> last(onTheRight, print -> true))
                .or(() -> last(onTheLeft, print -> true));
        Set<String> written = cause.stream()
                .flatMap(print -> print.changes().stream())
                .map(Difference::place)
                .collect(Collectors.toSet());
        return Optional.of(new Divergence(
                right.live().world().tick(),
                cause.map(print -> print.cause().part()),
                differences.stream()
                        .sorted(Comparator.comparing(each -> !written.contains(each.place())))
                        .toList()));
    }

    private static Optional<Footprints.Print> last(List<Footprints.Print> prints, Predicate<Footprints.Print> test) {
        return prints.stream().filter(test).reduce((earlier, later) -> later);
    }

    private static Predicate<Difference> common(Simulation left, Simulation right) {
        List<Map<String, Shape>> sides = List.of(shapes(left), shapes(right));
        return difference -> sides.stream().allMatch(shapes -> {
            Shape shape = shapes.get(difference.table());
            return (shape instanceof Shape.Struct struct && !difference.field().isEmpty())
                    ? struct.names().contains(difference.field().split("\\.", -1)[1])
                    : shape != null;
        });
    }

    private static Map<String, Shape> shapes(Simulation world) {
        Map<String, Shape> shapes = new HashMap<>();
        Stream<DataType> declared = world.schedule().running().flatMap(bundle -> bundle.data().stream());
        Stream.concat(Simulation.coreData().stream(), declared)
                .forEach(type -> shapes.put(type.name(), type.schema().shape()));

        return shapes;
    }

    /**
     * What one game did in its latest step.
     *
     * @param code the digests of its running bundles
     */
    private record Side(List<Footprints.Print> prints, Set<String> code) {
        static Side of(Inquiry game) {
            return new Side(
                    game.latestFootprints(),
                    game.live()
                            .schedule()
                            .running()
                            .map(bundle -> bundle.label().digest())
                            .collect(Collectors.toSet()));
        }

        /** What was done here and not in the other game, up to the first such write to one of some places. */
        List<Footprints.Print> newsUpTo(Set<String> places, Side other) {
            Set<String> known = other.prints.stream().flatMap(Side::deeds).collect(Collectors.toSet());
            List<Footprints.Print> news = prints.stream()
                    .filter(print -> !deeds(print).allMatch(known::contains))
                    .toList();
            for (int i = 0; i < news.size(); i++) {
                if (news.get(i).changes().stream()
                        .anyMatch(change -> places.contains(change.place()) && !known.contains(deed(change)))) {
                    return news.subList(0, i + 1);
                }
            }
            return news;
        }

        private static Stream<String> deeds(Footprints.Print print) {
            return print.changes().isEmpty()
                    ? Stream.of(String.valueOf(print.checksum()))
                    : print.changes().stream().map(Side::deed);
        }

        private static String deed(Difference change) {
            return change.place() + "=" + change.right();
        }

        /** Whether the code that left a print in the other game did not run in this one. */
        boolean lacks(Footprints.Print print) {
            Author author = print.cause().author();
            return author != null
                    && (!code.contains(author.bundle().digest())
                            || prints.stream()
                                    .noneMatch(own -> own.cause().part().equals(author.id())));
        }
    }
}
