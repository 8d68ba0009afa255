/**
 * The desktop host: a window, its input devices and a sound output. It knows nothing of games or ticks.
 *
 * <p>{@link dev.hotcart.desktop.Window#open} runs a loop on the caller's thread: deliver input, let the {@link
 * dev.hotcart.desktop.Show} draw, paint the drawing at the game's resolution, and enlarge it by a whole number. The
 * {@link dev.hotcart.desktop.Speaker} is independent of the window. Only this package is for other modules to use.
 */
@NullMarked
package dev.hotcart.desktop;

import org.jspecify.annotations.NullMarked;
