/**
 * How gameplay shows itself without knowing who draws or listens: sprites, particles, the camera, the HUD and sound.
 *
 * <p>The playing animation is world state, because gameplay may depend on it. The camera and particles belong to the
 * view, which gameplay reaches only by events.
 */
@NullMarked
package dev.hotcart.basics.api.show;

import org.jspecify.annotations.NullMarked;
