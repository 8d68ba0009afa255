/** Signs, characters and the dialogue box. The world only says the words: reading them is the view's business. */
@NullMarked
package dev.hotcart.menus.talk;

import org.jspecify.annotations.NullMarked;
