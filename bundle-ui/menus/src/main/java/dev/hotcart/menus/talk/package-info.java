/**
 * Signs, characters and the dialogue box. Of a plain text the world only says the words, and reading them is the view's
 * business. A scene's lines are world state, and are only drawn here.
 */
@NullMarked
package dev.hotcart.menus.talk;

import org.jspecify.annotations.NullMarked;
