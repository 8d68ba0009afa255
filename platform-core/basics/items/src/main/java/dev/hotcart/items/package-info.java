/**
 * Using things in the level, and carrying things.
 *
 * <p>{@code interact} emits {@code Interacted} for whatever the {@code Reach} chain names, and the kind that owns it
 * reacts. An item is a name and a few lines of settings; what using it does is up to the links of {@code ItemUse}.
 */
@NullMarked
package dev.hotcart.items;

import org.jspecify.annotations.NullMarked;
