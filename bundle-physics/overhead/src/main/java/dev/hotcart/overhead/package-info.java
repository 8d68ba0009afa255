/**
 * Eight-way walking in a level that is seen from above: a provider of the {@code movement} slot.
 *
 * <p>Terrain is the floor plan, and the player's body is a footprint on which the sprite stands. Its bottom edge is
 * where the feet are in either view, so a change of provider leaves the picture still. A body is {@code grounded}
 * unless it is sliding from a push. Basics does the sorting by depth, once {@code Viewpoint} has been answered.
 */
@NullMarked
package dev.hotcart.overhead;

import org.jspecify.annotations.NullMarked;
