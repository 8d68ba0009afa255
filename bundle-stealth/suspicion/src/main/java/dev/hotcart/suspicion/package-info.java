/** A provider of the {@code sight} slot that gives the player a moment to get out of view. */
@NullMarked
package dev.hotcart.suspicion;

import org.jspecify.annotations.NullMarked;
