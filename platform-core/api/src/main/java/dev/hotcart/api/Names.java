package dev.hotcart.api;

import dev.hotcart.api.core.Asker;
import dev.hotcart.api.core.Spelling;
import java.util.Collection;
import java.util.Optional;

/**
 * Says what a name means to the bundle whose part, spawner or command is running.
 *
 * <p>Names belong to their bundle, so two add-ons may each have an action {@code dash} and a sound {@code boom}. The
 * {@link World} and the {@link View} know who is asking. This class is for a contract that takes a name from one bundle
 * and hands it to another:
 *
 * <pre>{@code
 * public record Fanfare(String tune) {
 *     public Fanfare {
 *         tune = Names.asset("tunes", tune);
 *     }
 * }
 * }</pre>
 */
public final class Names {
    private Names() {}

    /** The name of the add-on that is running, or an empty string if the code is the game's or Hotcart's. */
    public static String addOn() {
        return Asker.CURRENT.get().bundle();
    }

    /** The name that means, to everybody, the action that the running bundle means. */
    public static String action(String name) {
        return Asker.CURRENT.get().action(name);
    }

    /** An asset's name, without its folder or ending, qualified if the running add-on has such an asset of its own. */
    public static String asset(String folder, String name) {
        return asset(addOn(), folder, name);
    }

    /** The same for a name that some add-on gave earlier. */
    public static String asset(String addOn, String folder, String name) {
        return addOn.isEmpty() ? name : Asker.CURRENT.get().asset(addOn, folder, name);
    }

    /** The known name that an unknown one was meant to be, if they differ by no more than a slip of the hand. */
    public static Optional<String> closeTo(String unknown, Collection<String> known) {
        return Spelling.closeTo(unknown, known);
    }

    /** A name without the bundle's in front of it. */
    public static String bare(String name) {
        return name.substring(name.indexOf(':') + 1);
    }

    /** An asset's name without its qualifier, if it means the same to the running bundle that way. */
    public static String shorten(String folder, String name) {
        return name.indexOf(':') < 0 ? name : Asker.CURRENT.get().shorten(folder, name);
    }
}
