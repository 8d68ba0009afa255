package dev.hotcart.runtime.registry;

import dev.hotcart.api.Call;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.runtime.text.Usage;
import java.util.function.BiConsumer;

/** A bundle's addition to the script language. */
public sealed interface BundleCommand {
    Author author();

    Usage usage();

    record OfView(Author author, Usage usage, BiConsumer<View, Call> body) implements BundleCommand {}

    record OfWorld(Author author, Usage usage, BiConsumer<World, Call> body) implements BundleCommand {}
}
