/**
 * The default {@code Acoustics}, and curtains.
 *
 * <p>Muffling is the share of a sound that is lost on the better of two ways: straight through whatever is between, or
 * round it by the shortest open path.
 */
@NullMarked
package dev.hotcart.acoustics;

import org.jspecify.annotations.NullMarked;
