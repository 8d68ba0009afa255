/** The default provider of {@code voices}: four channels, as on an old console. */
@NullMarked
package dev.hotcart.channels;

import org.jspecify.annotations.NullMarked;
