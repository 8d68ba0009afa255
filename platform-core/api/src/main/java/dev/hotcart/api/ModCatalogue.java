package dev.hotcart.api;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Installs {@link Mods} from the game's repositories. The work is done on another thread, so ask for the {@link #stage} at each step.
 * Only {@link #browse} and {@link #confirm} use the network.
 */
@ProviderType
public interface ModCatalogue {
    /** What it is doing. */
    enum Stage {
        /** Nothing has been fetched. */
        CLOSED,
        /** It is reading the repositories, or working out a {@link #plan}. */
        BUSY,
        /** The player may choose among the {@link #offers}. */
        OPEN,
        /** The {@link #plan} waits to be confirmed or cancelled. */
        PLANNED,
        DOWNLOADING
    }

    Stage stage();

    /** Their addresses. */
    List<String> repositories();

    /** Fetches the lists of what the repositories offer. */
    void browse();

    /** The newest version of each mod that the game allows, by name. */
    List<Mod> offers();

    /** Works out what installing or updating a mod would fetch. */
    void choose(String name);

    /** The chosen mod, and whatever it needs that the player lacks. */
    List<Mod> plan();

    /** The size of the plan's downloads, in bytes. */
    long size();

    /** Fetches the plan and switches it on, all or nothing. It also {@linkplain Mods#trust trusts} the plan's code. */
    void confirm();

    /** How much of the plan has arrived, from 0 to 1. */
    double progress();

    /** Drops the plan, and stops whatever is being fetched. */
    void cancel();

    /** Why the latest thing that was asked for has failed, as plain text, or an empty string. */
    String failure();
}
