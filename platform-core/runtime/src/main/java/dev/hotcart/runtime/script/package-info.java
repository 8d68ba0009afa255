/** The one language of the console, {@code hotcart run}, recordings and tests. */
@NullMarked
package dev.hotcart.runtime.script;

import org.jspecify.annotations.NullMarked;
