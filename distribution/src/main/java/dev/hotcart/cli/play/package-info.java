/** Drives an engine from outside: a person at a window, a script, or the demo's tour. */
@NullMarked
package dev.hotcart.cli.play;

import org.jspecify.annotations.NullMarked;
