/** The screens for a player's mods. Whatever a mod or an index says of itself is shown as plain text. */
@NullMarked
package dev.hotcart.menus.mods;

import org.jspecify.annotations.NullMarked;
