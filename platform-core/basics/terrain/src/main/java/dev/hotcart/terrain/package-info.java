/**
 * The terrain service, and the kinds that make terrain.
 *
 * <p>A level's fixed shapes ({@code Landscape}) are turned into bits a chunk at a time, as they are touched ({@code
 * Raster}). Entities with a {@code Solid} are boxes, found through a grid ({@code SolidIndex}). {@code Surroundings}
 * joins the two for one query: a sensor, a ray or a sliding box.
 *
 * <p>Pixel ranges include their left and top and exclude their right and bottom. Everything that is kept here is a
 * cache: forgetting it changes no answer.
 */
@NullMarked
package dev.hotcart.terrain;

import org.jspecify.annotations.NullMarked;
