/**
 * Hotcart beside its peers. Each row runs Hotcart through its public API with history on, and the peer doing the same
 * work as its own documentation advises.
 */
@NullMarked
package dev.hotcart.benchmarks;

import org.jspecify.annotations.NullMarked;
