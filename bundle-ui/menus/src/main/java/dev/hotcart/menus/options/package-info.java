/** The screens that change the player's profile: volumes, language, the window and controls. The core keeps the file. */
@NullMarked
package dev.hotcart.menus.options;

import org.jspecify.annotations.NullMarked;
