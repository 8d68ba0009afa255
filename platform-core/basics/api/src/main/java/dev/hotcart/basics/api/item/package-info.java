/** Using things in the level, and carrying things. */
@NullMarked
package dev.hotcart.basics.api.item;

import org.jspecify.annotations.NullMarked;
