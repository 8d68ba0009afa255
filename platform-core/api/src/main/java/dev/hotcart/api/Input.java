package dev.hotcart.api;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * What the person in one seat holds in this tick, before any rule has had its say. An actor's rules should read its own controls
 * instead, which know of stuns and death. Ask the {@link World} each time, and do not keep the result. Reading allocates nothing.
 */
@ProviderType
public interface Input {
    /** Whether the action is down in this tick. */
    boolean held(String action);

    /** Whether the action is down in this tick and was up in the one before. */
    boolean pressed(String action);

    /** An axis in hundredths, or in whole pixels for the pointer. It is 0 at rest, and so is an unknown one. */
    double axis(String axis);

    /** All actions that are down, by the names that mean them to the asker. */
    List<String> actions();

    /** All axes that are not at rest, by the names that mean them to the asker. */
    List<String> axes();
}
