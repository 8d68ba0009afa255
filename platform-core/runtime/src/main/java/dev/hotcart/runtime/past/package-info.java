/**
 * Answers questions about the past by running it again on a copy of the world, so that play pays nothing for them.
 *
 * <p>{@link dev.hotcart.runtime.past.Inquiry} follows a value, {@link dev.hotcart.runtime.past.Auditor} looks for code that does not
 * repeat itself, and {@link dev.hotcart.runtime.past.Detective} finds who is behind a fault. All use
 * {@link dev.hotcart.runtime.past.Replays}.
 */
@NullMarked
package dev.hotcart.runtime.past;

import org.jspecify.annotations.NullMarked;
