/**
 * Finds what is where, without trying every pair.
 *
 * <p>{@link dev.hotcart.basics.api.space.Space} answers any question about bodies. Two helpers cover the usual ones:
 * {@link dev.hotcart.basics.api.space.Touches} for a thing that only players can touch, and {@link
 * dev.hotcart.basics.api.space.Movers} for one that any moving body can.
 */
@NullMarked
package dev.hotcart.basics.api.space;

import org.jspecify.annotations.NullMarked;
