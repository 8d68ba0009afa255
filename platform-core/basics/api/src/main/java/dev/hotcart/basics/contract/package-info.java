/** Declares the shared vocabulary to the core. */
@NullMarked
package dev.hotcart.basics.contract;

import org.jspecify.annotations.NullMarked;
