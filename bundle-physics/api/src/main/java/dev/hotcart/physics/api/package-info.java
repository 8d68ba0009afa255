/**
 * What abilities may count on from any provider of the {@code movement} slot.
 *
 * <p>A provider gives each player what it needs through a trait, moves the body in the move phase, and asks the {@code
 * Claim} chain before it does. It reads the body afresh each tick, so that a push, a script or another provider can
 * change it in between. The package {@code provider} does all of that for a provider.
 */
@NullMarked
package dev.hotcart.physics.api;

import org.jspecify.annotations.NullMarked;
