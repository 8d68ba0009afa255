package dev.hotcart.runtime.schedule;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.registry.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sorts the parts of one phase, chain or event. */
final class Ordering {
    private static final Comparator<Part> TIES = Comparator.comparingInt(Part::rank)
            .thenComparing(part ->
                    part.author().bundle().family() + "." + part.author().part())
            .thenComparing(part -> part.author().id());

    private final List<Part> parts;
    private final List<String> abilityOrder;

    private Ordering(List<Part> parts, List<String> abilityOrder) {
        this.parts = parts.stream().sorted(TIES).toList();
        this.abilityOrder = abilityOrder;
    }

    /** The parts in running order. A cycle is a {@link Problem} that prints it. */
    static List<Part> sort(List<Part> parts, List<String> abilityOrder) {
        Ordering ordering = new Ordering(parts, abilityOrder);
        Set<Part> sorted = new LinkedHashSet<>();
        ordering.parts.forEach(part -> ordering.place(part, new ArrayList<>(), sorted));
        return List.copyOf(sorted);
    }

    /** Places a part as early as its name asks, once all that must come before it is placed. */
    private void place(Part part, List<Part> waiting, Set<Part> sorted) {
        if (sorted.contains(part)) {
            return;
        }
        if (waiting.contains(part)) {
            throw cycle(waiting.subList(waiting.indexOf(part), waiting.size()));
        }
        waiting.add(part);
        for (Part other : parts) {
            if (!other.equals(part) && precedes(other, part)) {
                place(other, waiting, sorted);
            }
        }
        waiting.remove(part);
        sorted.add(part);
    }

    /** Between two abilities that the game has put in order, that order replaces what their parts asked for. */
    private boolean precedes(Part first, Part second) {
        int firstPlace = first.ability() == null ? -1 : abilityOrder.indexOf(first.ability());
        int secondPlace = second.ability() == null ? -1 : abilityOrder.indexOf(second.ability());
        if (firstPlace >= 0 && secondPlace >= 0 && firstPlace != secondPlace && first.rank() == second.rank()) {
            return firstPlace < secondPlace;
        }
        return first.precedes(second);
    }

    private static Problem cycle(List<Part> parts) {
        String path = Stream.concat(parts.stream(), Stream.of(parts.get(0)))
                .map(part -> part.author().id())
                .collect(Collectors.joining(" after "));
        return new Problem(
                "the order of " + parts.get(0).place() + " has a cycle: " + path + "; remove one of those constraints");
    }
}
