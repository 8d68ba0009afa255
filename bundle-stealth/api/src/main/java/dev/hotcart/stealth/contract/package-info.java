/** Declares the stealth contract to the core. */
@NullMarked
package dev.hotcart.stealth.contract;

import org.jspecify.annotations.NullMarked;
