package dev.hotcart.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The player's mods, for a screen that manages them.
 *
 * <pre>{@code
 * view.mods().ifPresent(mods -> mods.list().stream()
 *         .filter(mod -> mod.state() == Mod.State.OFF)
 *         .forEach(mod -> mods.switchOn(mod.name())));
 * }</pre>
 *
 * <p>A change happens before the next step, and is kept in the profile. What goes wrong becomes a {@link Notice}. The state of a
 * mod that is off lies dormant.
 */
@ProviderType
public interface Mods {
    /**
     * Something that the player should be told.
     *
     * @param mod the mod's title
     * @param reason plain text, or an empty string
     */
    record Notice(Sort sort, String mod, String reason) {
        /** What has happened to the mod. */
        public enum Sort {
            SKIPPED,
            /** Its code or its data has failed in play, so it is now off. */
            FAULTED,
            /** The save that was opened had it, and it is not running. */
            ABSENT,
            /** It could not be switched off or removed. */
            KEPT
        }
    }

    /** All that are in the folders. Where two want the same thing, the earlier one wins. */
    List<Mod> list();

    /** The player's own folder of mods. */
    Path folder();

    /** Looks at the folders again, and takes in what has come, gone or changed. */
    void refresh();

    /** Switches a mod on, with those that it needs. */
    void switchOn(String name);

    void switchOff(String name);

    /** Lets a mod's code run. Call it only once the player has been told that code runs with their rights, and has agreed. */
    void trust(String name);

    /** Moves a mod down the list, or up for a negative number. */
    void move(String name, int places);

    /** Deletes a {@linkplain Mod#removable removable} mod's file. */
    void remove(String name);

    /** What the player has yet to {@link #dismiss}, oldest first. */
    List<Notice> notices();

    void dismiss();

    /** The repositories that the game lists, if it lists any. */
    Optional<ModCatalogue> catalogue();
}
