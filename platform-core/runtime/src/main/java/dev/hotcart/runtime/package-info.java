/**
 * The core of Hotcart, for hosts: a command line, a window or a test. No bundle can see it.
 *
 * <p>Start at {@link dev.hotcart.runtime.Engine}. From the bottom up, {@code data} and {@code state} store a world;
 * {@code registry} and {@code schedule} say what runs; {@code world} runs it; {@code history} can undo it; {@code
 * bundle} and {@code swap} change the code; and {@code game} and {@code script} tie them together.
 */
@NullMarked
package dev.hotcart.runtime;

import org.jspecify.annotations.NullMarked;
