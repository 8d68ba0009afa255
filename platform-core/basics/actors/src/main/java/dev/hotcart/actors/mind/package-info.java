/**
 * Runs actors' state machines. In a tick an actor follows the rules that hold, which takes no time, and then makes one tick of
 * its state's move. Lengths are pixels, and speeds are pixels per tick.
 */
@NullMarked
package dev.hotcart.actors.mind;

import org.jspecify.annotations.NullMarked;
