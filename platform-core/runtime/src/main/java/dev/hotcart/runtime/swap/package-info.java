/**
 * Changes which code runs, and keeps the game going when code fails.
 *
 * <p>A swap is prepared on the loader thread while the old code plays on, committed between two ticks, and then on
 * probation. A rollback is just another swap, back to the bytes of the last proven jar.
 */
@NullMarked
package dev.hotcart.runtime.swap;

import org.jspecify.annotations.NullMarked;
