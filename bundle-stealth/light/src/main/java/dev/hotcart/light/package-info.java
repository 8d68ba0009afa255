/**
 * How bright each place is, from 0 to 100.
 *
 * <p>Red, green and blue each start at the map's ambient light. Every light with a clear line to a place adds to them,
 * less with distance, and each stops at 100. The simulation asks about a few points with a ray for each; the picture
 * shades all of its pixels by the same sum, with a fan of rays for each light.
 */
@NullMarked
package dev.hotcart.light;

import org.jspecify.annotations.NullMarked;
