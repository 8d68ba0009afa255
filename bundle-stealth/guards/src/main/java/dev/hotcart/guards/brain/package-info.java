/**
 * The shipped guard brain, which is the ability {@code guardBrain}.
 *
 * <p>It reads a guard's eyes and ears, and answers with errands. A noise leads from {@code idle} through {@code
 * investigate} to {@code search}. Sight leads to {@code chase} and perhaps {@code grab}; losing the player leads through
 * {@code overshoot} to {@code search}. A search ends in {@code return}, and that in {@code idle}.
 */
@NullMarked
package dev.hotcart.guards.brain;

import org.jspecify.annotations.NullMarked;
