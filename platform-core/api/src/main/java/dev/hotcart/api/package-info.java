/**
 * What a bundle registers, and the world that its code runs against.
 *
 * <p>Bundles own code; the core owns state. A {@link dev.hotcart.api.Cartridge} tells a {@link
 * dev.hotcart.api.Registry} what its bundle adds, and keeps nothing between ticks that it could not rebuild.
 * Everything that matters lives in the {@link dev.hotcart.api.World}, where the core can copy it, hash it and hand it
 * to a newer version of the code.
 *
 * <p>There are 60 ticks a second. Positions are pixels with y down, and speeds are pixels per tick. Nothing here is
 * thread-safe: all but {@code Cartridge.register} is called on the game thread.
 */
@NullMarked
package dev.hotcart.api;

import org.jspecify.annotations.NullMarked;
