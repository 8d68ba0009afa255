package dev.hotcart.runtime.view;

import dev.hotcart.api.Mods;
import java.util.List;

/** The {@link Mods} of a game that a person plays, and what the game tells them. It calls them on its own thread. */
public interface ModHost extends Mods {
    /** Makes the changes that are due. It is called between steps, and costs nothing if there are none. */
    void serve();

    /** Hears of a fault that has been contained, and returns whether it is a mod's and so no failure of the game's. */
    boolean takeFault(String report);

    /** Hears of the mods of an opened save that are not running. */
    void miss(List<String> mods);
}
