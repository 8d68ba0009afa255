/**
 * Whose a name is, and what a name means to the one who uses it.
 *
 * <p>Two authors who never met may use the same word, so {@code alice:mine} is always alice's, and
 * {@link dev.hotcart.runtime.names.Directory} holds the one rule for a bare {@code mine}.
 */
@NullMarked
package dev.hotcart.runtime.names;

import org.jspecify.annotations.NullMarked;
