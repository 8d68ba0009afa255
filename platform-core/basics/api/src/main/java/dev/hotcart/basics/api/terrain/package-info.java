/**
 * What bodies stand on and sight stops at, shared by all movement.
 *
 * <p>Terrain is whole pixels: one is solid when its centre is inside a shape. It comes from tiles' collision shapes,
 * whole tiles and plain shapes in a layer of class {@code solid}, {@code solid} objects, and entities with a {@link
 * dev.hotcart.basics.api.terrain.Solid}. A shape, tile, layer or object can have the property {@code oneWay}, which
 * makes it solid from the top only, {@code openTop}, from the sides and below only, and {@code layer}: {@code a} (0), {@code b} (1) or, by default, {@code both}.
 * Angles run from 0 to 255 clockwise and come from the shapes' edges, or the property {@code angle}: 0 is a floor, 32 a floor that descends to the
 * right, 64 a wall on the left, 128 a ceiling, 192 a wall on the right.
 *
 * <p>Queries are reusable objects that carry their own answers, so that asking allocates nothing.
 */
@NullMarked
package dev.hotcart.basics.api.terrain;

import org.jspecify.annotations.NullMarked;
