/** Rings as life: a provider of the {@code health} slot. The rings themselves are the {@code objects} bundle's. */
@NullMarked
package dev.hotcart.rings;

import org.jspecify.annotations.NullMarked;
