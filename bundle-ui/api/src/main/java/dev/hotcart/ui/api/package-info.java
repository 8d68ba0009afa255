/**
 * Menus built in code.
 *
 * <p>A screen is built afresh from state whenever it is needed, and nothing of it is kept but its name and the id of
 * its focus. That is why an open menu survives a swap, and why a bundle's entries come and go with the bundle.
 */
@NullMarked
package dev.hotcart.ui.api;

import org.jspecify.annotations.NullMarked;
