/** The files that give menus a game's own look: colours, skins, and which entries there are. */
@NullMarked
package dev.hotcart.menus.look;

import org.jspecify.annotations.NullMarked;
