/** Rings: placed in a level, scattered by a blow, or drawn to a magnet. Speeds are whole 256ths of a pixel. */
@NullMarked
package dev.hotcart.objects.ring;

import org.jspecify.annotations.NullMarked;
