/**
 * Set pieces that are drawn as a polyline: its first point is the sequence, the second lies on its trigger, and the rest
 * lie on its members.
 *
 * <p>Points become entities once, as the level starts. From then on a sequence knows its trigger and members only by
 * their {@code Signal}, so they can come from any bundle. Sequences run in the settle phase until none can go further,
 * which means that only a delay, or a member that takes time, ever costs a tick.
 */
@NullMarked
package dev.hotcart.rules.sequence;

import org.jspecify.annotations.NullMarked;
