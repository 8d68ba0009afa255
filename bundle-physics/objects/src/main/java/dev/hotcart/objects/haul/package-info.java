/** Things that move bodies along the ground without giving them speed: conveyors, and the pushing of crates. */
@NullMarked
package dev.hotcart.objects.haul;

import org.jspecify.annotations.NullMarked;
