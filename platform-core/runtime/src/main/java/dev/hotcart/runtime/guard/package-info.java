/**
 * Stops bundles' code that would end the game: a loop that never ends, or a call to {@code System.exit}.
 *
 * <p>Java cannot end a thread from outside, so the {@link dev.hotcart.runtime.guard.Weaver} gives every loop a call to the
 * {@link dev.hotcart.runtime.guard.Tripwire}, which the JIT compiles to nothing until the
 * {@link dev.hotcart.runtime.guard.Watchdog} arms it.
 */
@NullMarked
package dev.hotcart.runtime.guard;

import org.jspecify.annotations.NullMarked;
