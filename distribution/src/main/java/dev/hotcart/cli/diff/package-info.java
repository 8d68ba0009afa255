/** {@code hotcart diff}: what two saves do not share, and where two sets of bundles first play one recording differently. */
@NullMarked
package dev.hotcart.cli.diff;

import org.jspecify.annotations.NullMarked;
