/** The map screen and the minimap, which show the visited maps of a world. */
@NullMarked
package dev.hotcart.menus.map;

import org.jspecify.annotations.NullMarked;
