/** Geometry that the senses and the legs share. Nothing here remembers anything from one use to the next. */
@NullMarked
package dev.hotcart.guards.space;

import org.jspecify.annotations.NullMarked;
