/**
 * The behaviour behind bodies, controls, impulses and states, and the {@code player} kind.
 *
 * <p>As a tick begins, each body's position is noted, states count the tick, and the input chain fills each actor's
 * controls. In the move phase, bodies with weight fall. How the player moves is the movement provider's business.
 */
@NullMarked
package dev.hotcart.basics.actor;

import org.jspecify.annotations.NullMarked;
