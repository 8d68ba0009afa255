package dev.hotcart.api;

import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Options for declared data.
 *
 * <p>When the code changes, data moves by field name. An added field takes its default, a number moves to any type
 * that holds it exactly, and a removed field is reported. {@link Formerly} covers renames, and {@link #migration}
 * anything harder. The same rules open old saves.
 */
@ProviderType
public interface Declaration {
    /** Keeps this world singleton, or this component of the traveller, when {@link World#travel} changes the level. */
    Declaration kept();

    /**
     * Rewrites values of one version into the next. Data starts at version 1, and is at one more than its last
     * migration. Keep old migrations for as long as old saves should open.
     *
     * <pre>{@code
     * registry.component(Fuel.class).migration(1, old -> old.set("litres", old.number("percent") * 0.4).remove("percent"));
     * }</pre>
     */
    Declaration migration(int fromVersion, Consumer<Fields> migration);
}
