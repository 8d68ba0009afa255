/** What the kinds have in common: how a player touches them, and how art covers a box of any size. */
@NullMarked
package dev.hotcart.objects.prop;

import org.jspecify.annotations.NullMarked;
