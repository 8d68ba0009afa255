/**
 * The optional abilities {@code dash}, {@code wallJump} and {@code ledgeGrab}, for any side-view movement provider.
 *
 * <p>They use only what every provider must obey: {@code Claim}, {@code Gait}, {@code Takeoff} and {@code Impulse}. A
 * move lasts for as long as the player is in its movement state, so a blow, a death or the loss of the ability ends it.
 * A player has a move's component only around the time of that move, and no component holds a position, so a move
 * carries on across the edge of a map.
 */
@NullMarked
package dev.hotcart.agility;

import org.jspecify.annotations.NullMarked;
