/**
 * Surfaces that are solid only at speed: the corkscrew, and the top of water. They are links of the {@code Foothold}
 * chain and keep no state, since the body's {@code support} says what it runs on.
 */
@NullMarked
package dev.hotcart.objects.surface;

import org.jspecify.annotations.NullMarked;
