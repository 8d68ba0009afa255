/**
 * The storage of a world: entities, a table for each data type, and snapshots of them.
 *
 * <p>Everything that affects the future is a function of what is hashed. Loops run in the order of entity indexes and a
 * new entity takes the lowest free one, so no trace of how a state was reached can make two equal states diverge.
 */
@NullMarked
package dev.hotcart.runtime.state;

import org.jspecify.annotations.NullMarked;
