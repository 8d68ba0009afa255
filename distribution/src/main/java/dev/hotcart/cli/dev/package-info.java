/**
 * Save-to-see editing.
 *
 * <p>{@link dev.hotcart.cli.dev.Saves} gathers the files that have changed. One thread, the {@link
 * dev.hotcart.cli.dev.Reloader}'s, does the slow work on them, which is compiling, packing and reading, while the game
 * plays on. It asks the {@link dev.hotcart.cli.dev.GameThread} only for the moment of change.
 *
 * <p>Nothing tells a half-written file from a finished one. So work starts at once, and a failure is held back until
 * the files have been left alone for a moment.
 */
@NullMarked
package dev.hotcart.cli.dev;

import org.jspecify.annotations.NullMarked;
