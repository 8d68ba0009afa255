/** The default provider of the {@code health} slot. */
@NullMarked
package dev.hotcart.hitpoints;

import org.jspecify.annotations.NullMarked;
