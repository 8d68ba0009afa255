package dev.hotcart.api;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The player's saved games, for a title screen. A script or a tour has none, and saves nothing.
 *
 * <pre>{@code
 * SaveSlots saves = view.saves();
 * saves.latest().ifPresentOrElse(slot -> saves.load(slot.number()), () -> saves.start(1, view.levels().get(0)));
 * }</pre>
 *
 * <p>A save replaces only what this game has itself loaded from a slot or written to it. If another window or another
 * game has the slot, the save goes to the first empty one, which becomes the {@link #current} one. Each slot keeps its
 * previous save, and falls back on it.
 *
 * <p>{@link #start}, {@link #load} and {@link #save} are {@linkplain View#request requests}: they happen before the next
 * step, and a failure is told as {@link RequestFailed}.
 */
@ProviderType
public interface SaveSlots {
    /** The highest number of a slot. */
    int MOST = 99;

    /** The command that {@link #start} requests. */
    String START = "start-slot";

    /** The command that {@link #load} requests. */
    String LOAD = "load-slot";

    /** The command that {@link #save} requests. */
    String SAVE = "save-slot";

    /** The command that {@link #loadRescue} requests. */
    String LOAD_RESCUE = "load-rescue";

    /** The first {@code count} slots, then any later ones that are not empty. It reads the disk, so ask as a screen opens. */
    List<SaveSlot> list(int count);

    /** The slot to continue from: this game's newest playable save, or else the newest of another copy. It reads the disk. */
    Optional<SaveSlot> latest();

    /** The slot that {@link #save} writes, or 0 for none. The commands {@code level} and {@code load} leave it. */
    int current();

    /** Starts a new game on a level, and makes an empty slot the current one. It writes nothing until {@link #save}. */
    void start(int number, String level);

    /** Opens a slot's save, and makes the slot the current one. */
    void load(int number);

    /**
     * Whether the game left a rescue save when it last had to stop. That is on offer until any game is begun or loaded
     * here. It reads the disk.
     */
    boolean hasRescue();

    /** Opens the rescue save and saves it in the first empty slot, which becomes the current one. It is a request, as {@link #load} is. */
    void loadRescue();

    /** Saves the world in the current slot, if there is one. */
    void save();

    /**
     * Empties a slot at once. It is a {@link Problem} if the files cannot be deleted, or if the slot has changed since
     * {@link #list} showed it.
     */
    void erase(int number);
}
