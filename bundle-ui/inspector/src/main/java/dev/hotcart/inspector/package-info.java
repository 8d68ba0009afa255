/**
 * The inspector: a tool over the running game.
 *
 * <p>It has no privileges. It learns everything from the view's typed calls, and changes everything by requesting
 * script commands, so whatever is done with it is logged, recorded and can be typed. It is one screen on a stack of its
 * own, which leaves the game's menus as they are beneath it.
 */
@NullMarked
package dev.hotcart.inspector;

import org.jspecify.annotations.NullMarked;
