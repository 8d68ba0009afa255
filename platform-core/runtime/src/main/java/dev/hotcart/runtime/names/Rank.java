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
    /** What a player has put in. Among mods the player's order decides. */
    MOD,
    /** Comes with Hotcart, and so is only ever a default. */
    SHIPPED;

    /** Whether it is a third party's, whose names are stored and asked for as its own. */
    public boolean isAdded() {
        return this == ADD_ON || this == MOD;
    }

    /** The items whose rank is the best that any of them has. Of mods that is only the last, so give them in the order that they load. */
    public static <T> List<T> best(Collection<T> items, Function<T, Rank> rankOf) {
        Rank best = items.stream().map(rankOf).min(Comparator.naturalOrder()).orElse(SHIPPED);
        List<T> tied = items.stream().filter(item -> rankOf.apply(item) == best).toList();
        return best == MOD ? tied.subList(tied.size() - 1, tied.size()) : tied;
    }
}
