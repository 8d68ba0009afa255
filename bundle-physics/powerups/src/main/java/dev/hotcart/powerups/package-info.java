/**
 * What changes how a player moves and is hurt, under any side-view movement provider. Each part is a few links on the
 * shared chains, and none reads another's state.
 */
@NullMarked
package dev.hotcart.powerups;

import org.jspecify.annotations.NullMarked;
