/**
 * The game's own user interface. This package drives the {@link dev.hotcart.ui.api.Ui} stack; the screens on it are
 * defined as any add-on would define them.
 */
@NullMarked
package dev.hotcart.menus;

import org.jspecify.annotations.NullMarked;
