/** Declares the physics contract to the core. */
@NullMarked
package dev.hotcart.physics.contract;

import org.jspecify.annotations.NullMarked;
