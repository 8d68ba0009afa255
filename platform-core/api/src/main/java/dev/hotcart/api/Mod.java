package dev.hotcart.api;

import java.util.List;

/**
 * One of the player's {@link Mods}, or one that a repository offers. Its texts are a stranger's, and are never markup.
 *
 * @param name identifies it: its bundle's short name or, if it cannot be read, its file's
 * @param needs the bundles that it cannot do without, as far as they are known by name
 * @param replaces the assets that it replaces or patches, by their paths without endings; unknown for an offer
 * @param hasCode whether it has code, which runs with the player's rights
 * @param removable whether {@link Mods#remove} can delete it
 * @param reason why it is {@link State#SKIPPED}, or an empty string
 */
public record Mod(
        String name,
        String title,
        String author,
        String version,
        String description,
        List<String> needs,
        List<String> replaces,
        boolean hasCode,
        boolean removable,
        State state,
        String reason) {
    /** How a mod stands. */
    public enum State {
        ON,
        OFF,
        /** It has code, and does not run until the player {@linkplain Mods#trust agrees}. */
        UNCONFIRMED,
        /** The player wants it, but it is broken, too new, in conflict or lacks what it needs. */
        SKIPPED,
        /** A repository has it, and the player does not. */
        OFFERED,
        /** A repository has it, and the player has an earlier version. */
        UPDATE,
        /** A repository has it, and so has the player. */
        INSTALLED
    }

    public Mod {
        needs = List.copyOf(needs);
        replaces = List.copyOf(replaces);
    }
}
