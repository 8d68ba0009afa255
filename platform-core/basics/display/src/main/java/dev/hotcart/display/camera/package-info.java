/**
 * The camera, which is view state: it survives a swap, and the world never knows where it is.
 *
 * <p>Each tick the {@link dev.hotcart.basics.api.show.Framing} chain says where it would like to be. A zone and the
 * level's edges then confine it, and shake displaces it. It moves in fractions of a pixel and is rounded only to draw.
 */
@NullMarked
package dev.hotcart.display.camera;

import org.jspecify.annotations.NullMarked;
