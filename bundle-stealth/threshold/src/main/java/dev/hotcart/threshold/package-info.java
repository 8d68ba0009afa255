/** The default provider of the {@code sight} slot. */
@NullMarked
package dev.hotcart.threshold;

import org.jspecify.annotations.NullMarked;
