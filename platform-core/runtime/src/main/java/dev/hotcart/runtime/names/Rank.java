package dev.hotcart.runtime.names;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Whose bundle it is. Where two define the same thing, the one that comes first here wins. */
public enum Rank {
    /** The game's own code. */
    GAME,
    ADD_ON,
    /** Comes with Hotcart, and so is only ever a default. */
    SHIPPED;

    /** The items whose rank is the best that any of them has. */
    public static <T> List<T> best(Collection<T> items, Function<T, Rank> rankOf) {
        Rank best = items.stream().map(rankOf).min(Comparator.naturalOrder()).orElse(SHIPPED);
        return items.stream().filter(item -> rankOf.apply(item) == best).toList();
    }
}
