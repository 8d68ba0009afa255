/**
 * Finds routes, and walks each {@link dev.hotcart.stealth.api.Errand} along one. Either half can be replaced.
 *
 * <p>There is no map to keep up to date: a path is found by feeling the terrain as it is now, and is then world state,
 * so it survives a swap or a rewind. From the side a place is where the feet are, and the walker needs weight to walk
 * and fall. From above a place is the centre of the footprint. Doors count as open until one fails to.
 */
@NullMarked
package dev.hotcart.paths;

import org.jspecify.annotations.NullMarked;
