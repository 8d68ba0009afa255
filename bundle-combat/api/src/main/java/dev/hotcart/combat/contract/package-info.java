/** Declares the combat contract to the core. */
@NullMarked
package dev.hotcart.combat.contract;

import org.jspecify.annotations.NullMarked;
