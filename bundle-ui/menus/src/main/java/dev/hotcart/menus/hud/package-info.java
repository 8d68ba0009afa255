/** What is shown over the game while it is played: the entries of the {@code Hud} chain, and other bundles' widgets. */
@NullMarked
package dev.hotcart.menus.hud;

import org.jspecify.annotations.NullMarked;
