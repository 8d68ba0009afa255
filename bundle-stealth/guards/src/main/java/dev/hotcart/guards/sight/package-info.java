/**
 * What eyes can make out.
 *
 * <p>A target is visible if an area of the cone holds its centre, a line to its centre or its head is clear, and it is
 * lit to at least the eyes' threshold times the modifiers of that area and of the alert level. Whether visible means
 * seen is up to the provider of the {@code sight} slot.
 */
@NullMarked
package dev.hotcart.guards.sight;

import org.jspecify.annotations.NullMarked;
