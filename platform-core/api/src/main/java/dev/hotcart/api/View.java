package dev.hotcart.api;

import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Devices;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * What the player sees and hears, and the devices that they hold. Its data survives swaps, but is not hashed, rewound
 * or saved. The world never reads it, so a game plays the same with no window.
 */
@ProviderType
public interface View {
    /** The world, for reading only. To change it, {@link #request} a command. */
    World world();

    /** The one value of a class that was declared in {@link Scope#VIEW} or {@link Scope#PROFILE}. */
    <T> T singleton(Class<T> type);

    /** The width of the game's picture, in its own pixels. */
    int width();

    /** The height of the game's picture, in its own pixels. */
    int height();

    /** While drawing, how far the frame lies between the tick before the last (0) and the last (1). */
    double blend();

    /** Goes up whenever the world jumps instead of ticking: a new level, a load, a rewind. */
    int cuts();

    /** Whether the action is down in any seat, even while the world is paused. */
    boolean held(String action);

    /** Whether the action went down since the view last ran. */
    boolean pressed(String action);

    /** The seat in which an action last went down, such as the one that has opened a menu. At first it is 1. */
    int seat();

    Devices devices();

    /**
     * Takes the devices for this bundle, as for typing, or gives them back. While they are taken their buttons make no
     * actions, and one that is down at the end makes none until it is pressed again.
     */
    void capture(boolean captured);

    /** Whether another bundle has taken the devices, so that this one should leave them alone. */
    boolean isCapturedByAnother();

    /**
     * Holds the world still, or lets go. It runs when no running bundle holds it. The last press of a pause, such as
     * the one that closes a menu, never reaches the world.
     */
    void pause(boolean paused);

    boolean isPaused();

    /** Whether a recording is playing. The view then gets no actions and cannot pause, so it should open no menu. */
    boolean isPlayingBack();

    /**
     * Runs a script command, such as {@code load}, between ticks. Each argument is one word, taken as it is. A failure
     * is logged, and told as {@link RequestFailed}.
     */
    void request(String command, String... arguments);

    /**
     * Runs one of Hotcart's own commands that only print, such as {@code bundles} or {@code get}, at once, and returns
     * its lines. Columns have tabs between them. A failure, or any other command, is a {@link Problem}. Prefer the typed
     * calls, such as {@link #inspection}.
     */
    List<String> query(String command, String... arguments);

    /** The name that {@code game.toml} gives the game. */
    String gameName();

    /** The paths of the game's levels, the first one first. It searches the game's folder, so ask as a screen opens. */
    List<String> levels();

    /** The {@linkplain #bindings(int) bindings} of the first seat. */
    default Map<String, List<Button>> bindings() {
        return bindings(1);
    }

    /** Every action with its buttons, as the person in a seat has them now, in the order of the actions' names. */
    Map<String, List<Button>> bindings(int seat);

    /** The number of a seat's pad, counted from 1 as they were connected, or 0 for none. The only seat of a game hears them all. */
    int pad(int seat);

    /** The share of a stick's or a trigger's travel that a seat ignores, beyond what is ignored for everybody. */
    double deadZone(int seat);

    History history();

    /** Whether the window is to fill the screen. */
    boolean isFullScreen();

    SaveSlots saves();

    /** The player's mods, unless the game allows none or nobody is playing it. */
    Optional<Mods> mods();

    /** What runs and what entities hold, for tools. */
    Inspection inspection();

    /** Goes up whenever other parts may be running than before: after a swap or a switch, or in a new level. */
    int revision();

    /** The latest lines of the log and of requests' results, oldest first. */
    List<Message> messages();

    /** The folder for the player's own files, such as saves. A script or a tour has none. It may not exist yet. */
    Optional<Path> profileFolder();

    /** Answers questions about history: who changed a value, and what it held. */
    Past past();
}
