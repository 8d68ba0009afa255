/**
 * Noises, and who hears them.
 *
 * <p>A noise carries its range through open air. Muffling shortens that range: it is the share lost on the better of
 * two ways, straight through whatever is between, or round it by the shortest open path. A tick's noises are heard
 * together as it settles.
 */
@NullMarked
package dev.hotcart.guards.hearing;

import org.jspecify.annotations.NullMarked;
