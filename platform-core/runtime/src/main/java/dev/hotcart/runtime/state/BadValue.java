package dev.hotcart.runtime.state;

import dev.hotcart.api.Entity;
import dev.hotcart.runtime.data.Flaw;

/**
 * Where a state holds a value that is not allowed.
 *
 * @param entity {@link Entity#NONE} for a singleton
 */
public record BadValue(Entity entity, String table, Flaw flaw) {}
