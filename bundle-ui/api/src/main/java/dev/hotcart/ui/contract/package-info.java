/** Declares the UI contract to the core. */
@NullMarked
package dev.hotcart.ui.contract;

import org.jspecify.annotations.NullMarked;
