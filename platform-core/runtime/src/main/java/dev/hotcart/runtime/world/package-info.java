/**
 * The deterministic simulation: a state, a level and a schedule, advanced one tick at a time.
 *
 * <p>Nothing here undoes anything. When a bundle throws, a {@link dev.hotcart.runtime.world.Fault} leaves the world
 * half-changed, and history puts it back.
 */
@NullMarked
package dev.hotcart.runtime.world;

import org.jspecify.annotations.NullMarked;
