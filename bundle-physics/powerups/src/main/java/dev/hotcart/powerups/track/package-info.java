/** The fittings of a fast level: springs, and the switchers that let a path cross itself. */
@NullMarked
package dev.hotcart.powerups.track;

import org.jspecify.annotations.NullMarked;
