/**
 * Noises, and who hears them.
 *
 * <p>A noise carries its range through open air, less the share that the {@code Acoustics} service says is lost on the
 * way. A tick's noises are heard together as it settles.
 */
@NullMarked
package dev.hotcart.guards.hearing;

import org.jspecify.annotations.NullMarked;
