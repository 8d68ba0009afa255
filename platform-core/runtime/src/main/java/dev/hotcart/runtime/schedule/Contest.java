package dev.hotcart.runtime.schedule;

import dev.hotcart.runtime.names.Rank;
import dev.hotcart.runtime.registry.Label;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Several bundles that each want to stand in for one thing. The best rank wins. If two share it, nobody does, since the alphabet
 * must not decide.
 */
record Contest<T>(Collection<T> entrants, Function<T, Label> bundleOf) {
    /**
     * The winner, if there is one.
     *
     * @param tie is told the names of the bundles that are tied, as in "alice and bob"
     */
    Optional<T> winner(Consumer<String> tie) {
        List<T> best = Rank.best(entrants, entrant -> bundleOf.apply(entrant).rank());
        if (best.size() > 1) {
            tie.accept(
                    best.stream().map(entrant -> bundleOf.apply(entrant).name()).collect(Collectors.joining(" and ")));
            return Optional.empty();
        }
        return best.stream().findFirst();
    }
}
