/**
 * Collects what one version of a bundle registers.
 *
 * <p>The result is a {@link dev.hotcart.runtime.registry.Contribution}: a list of parts that has no effect until a
 * schedule is built from it. Withdrawing a bundle is therefore only building a schedule without it.
 */
@NullMarked
package dev.hotcart.runtime.registry;

import org.jspecify.annotations.NullMarked;
