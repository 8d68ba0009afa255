package dev.hotcart.runtime.names;

import java.util.Set;

/**
 * A bundle, as far as its names go.
 *
 * @param slot the slot that it fills, or an empty string
 * @param groups the other words that may qualify its names: its family and its domain
 * @param yields whether a bare name means anybody else's sooner than this one's
 */
public record Owner(String name, Rank rank, String slot, Set<String> groups, boolean running, boolean yields) {
    /** Who asks when no bundle does: a script, a level, or shipped code. */
    public static final String NOBODY = "";

    /** Qualifies whatever ships. */
    public static final String HOTCART = "hotcart";

    /** Qualifies whatever is the game's own. */
    public static final String GAME = "game";

    public static final Owner CORE = new Owner(HOTCART, Rank.SHIPPED, "", Set.of(), true);

    public Owner(String name, Rank rank, String slot, Set<String> groups, boolean running) {
        this(name, rank, slot, groups, running, false);
    }

    /** The same bundle, as the owner of a name that it gives up to any other that has it. */
    public Owner yielding() {
        return new Owner(name, rank, slot, groups, running, true);
    }

    /** The owner of a stored name whose bundle is not installed. */
    public static Owner absent(String storedName) {
        return Qualified.isQualified(storedName)
                ? new Owner(Qualified.qualifier(storedName), Rank.ADD_ON, "", Set.of(), false)
                : new Owner(HOTCART, Rank.SHIPPED, "", Set.of(), false);
    }

    boolean isIn(String group) {
        return group.equalsIgnoreCase(slot)
                || (rank == Rank.SHIPPED && group.equalsIgnoreCase(HOTCART))
                || (rank == Rank.GAME && group.equalsIgnoreCase(GAME))
                || groups.stream().anyMatch(group::equalsIgnoreCase);
    }

    /** Whether the two never run together. */
    boolean isRivalOf(Owner other) {
        return !slot.isEmpty() && slot.equals(other.slot) && !name.equals(other.name);
    }

    /** The lower it is, the sooner a bare name means this owner's. What ships keeps its names even while it is off. */
    int standing(String asker) {
        if (!asker.isEmpty() && name.equals(asker)) {
            return 0;
        }
        return switch (rank) {
            case GAME -> running ? 1 : 4;
            case SHIPPED -> yields ? 7 : running ? 2 : 3;
            case ADD_ON -> running ? 5 : 6;
            case MOD -> running ? 7 : 8;
        };
    }
}
