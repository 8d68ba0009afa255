package dev.hotcart.api;

import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A stored value with no class, as a migration sees it. Whole numbers are {@code Long}, others {@code Double}, enum
 * constants their names, arrays lists, and nested values maps.
 */
@ProviderType
public interface Fields {
    boolean has(String name);

    @Nullable
    Object get(String name);

    double number(String name);

    String text(String name);

    Fields set(String name, @Nullable Object value);

    Fields remove(String name);
}
