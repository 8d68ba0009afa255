/** A provider of {@code voices} in which effects overlap freely, and the least important gives way. */
@NullMarked
package dev.hotcart.polyphony;

import org.jspecify.annotations.NullMarked;
