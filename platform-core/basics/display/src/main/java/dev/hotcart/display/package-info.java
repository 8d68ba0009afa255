/** Shows a level: sprites, scenery, the camera, particles and a plain HUD. */
@NullMarked
package dev.hotcart.display;

import org.jspecify.annotations.NullMarked;
