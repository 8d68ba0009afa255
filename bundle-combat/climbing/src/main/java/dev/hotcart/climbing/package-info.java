/**
 * Stairs and ropes: two movement states that claim all of a body's motion.
 *
 * <p>The claim follows from the state alone. So whatever changes the state, such as a blow or a death, hands the body
 * back, and so does switching this bundle off. A climber is never {@code grounded}, so any mover can take over.
 */
@NullMarked
package dev.hotcart.climbing;

import org.jspecify.annotations.NullMarked;
