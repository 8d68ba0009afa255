package dev.hotcart.runtime.schedule;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.names.Rank;
import dev.hotcart.runtime.registry.Label;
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
    /** A chain is a question that the first link may answer, so there the game and add-ons are asked before what ships. */
    private static final Comparator<Role> TIES = Comparator.comparingInt(Role::rank)
            .thenComparing(role -> role.original().place().job() == Part.Job.LINK
                    ? bundleOf(role).rank()
                    : Rank.SHIPPED)
            .thenComparing(role ->
                    bundleOf(role).family() + "." + role.original().author().part())
            .thenComparing(role -> bundleOf(role).name());

    private final List<Role> roles;
    private final List<String> abilityOrder;
    private final Abilities abilities;

    private Ordering(List<Role> roles, List<String> abilityOrder, Abilities abilities) {
        this.roles = roles.stream().sorted(TIES).toList();
        this.abilityOrder = abilityOrder;
        this.abilities = abilities;
    }

    private static Label bundleOf(Role role) {
        return role.original().author().bundle();
    }

    /** The parts in running order. A cycle is a {@link Problem} that prints it. */
    static List<Part> sort(List<Role> roles, List<String> abilityOrder, Abilities abilities) {
        Ordering ordering = new Ordering(roles, abilityOrder, abilities);
        Set<Part> sorted = new LinkedHashSet<>();
        ordering.roles.forEach(role -> ordering.place(role, new ArrayList<>(), sorted));
        return List.copyOf(sorted);
    }

    /** Places a part as early as its name asks, once all that must come before it is placed. */
    private void place(Role role, List<Part> waiting, Set<Part> sorted) {
        Part part = role.actor();
        if (sorted.contains(part)) {
            return;
        }
        if (waiting.contains(part)) {
            throw cycle(waiting.subList(waiting.indexOf(part), waiting.size()));
        }
        waiting.add(part);
        boolean follows = role.runsAfterAny();
        for (Role other : roles) {
            if (other.actor() != part
                    && (!abilityOrder.isEmpty() || other.runsBeforeAny() || follows)
                    && precedes(other, role)) {
                place(other, waiting, sorted);
            }
        }
        waiting.remove(part);
        sorted.add(part);
    }

    /** Between two abilities that the game has put in order, that order replaces what their parts asked for. */
    private boolean precedes(Role first, Role second) {
        int firstPlace = first.ability() == null ? -1 : abilityOrder.indexOf(first.ability());
        int secondPlace = second.ability() == null ? -1 : abilityOrder.indexOf(second.ability());
        if (firstPlace >= 0 && secondPlace >= 0 && firstPlace != secondPlace && first.rank() == second.rank()) {
            return firstPlace < secondPlace;
        }
        return first.precedes(second, abilities);
    }

    private static Problem cycle(List<Part> parts) {
        String path = Stream.concat(parts.stream(), Stream.of(parts.get(0)))
                .map(part -> part.author().id())
                .collect(Collectors.joining(" after "));
        return new Problem(
                "the order of " + parts.get(0).place() + " has a cycle: " + path + "; remove one of those constraints");
    }
}
