/**
 * Levels as Tiled describes them, and the kinds that turn their objects into entities.
 *
 * <p>The model is immutable and already resolved: groups are flattened into their layers, templates and tiles have
 * lent their defaults, and shapes are in level pixels with y down. Names of classes and properties match in any letter
 * case.
 */
@NullMarked
package dev.hotcart.api.level;

import org.jspecify.annotations.NullMarked;
