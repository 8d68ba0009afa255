package dev.hotcart.runtime.world;

import dev.hotcart.api.Providers;
import java.util.List;

/** The core's note of the {@link Providers} that play has chosen. */
final class Choices {
    /** At most one for each slot, in order of name. */
    List<String> providers = List.of();
}
