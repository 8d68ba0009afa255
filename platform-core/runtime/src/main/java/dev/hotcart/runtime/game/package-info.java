/** A game as a whole: its settings file, and the operations that scripts, windows and tests drive it with. */
@NullMarked
package dev.hotcart.runtime.game;

import org.jspecify.annotations.NullMarked;
