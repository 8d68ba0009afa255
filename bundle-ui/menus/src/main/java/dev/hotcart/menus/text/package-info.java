/** What screens say, in the player's language and for the device in their hands, and the frame that they say it in. */
@NullMarked
package dev.hotcart.menus.text;

import org.jspecify.annotations.NullMarked;
