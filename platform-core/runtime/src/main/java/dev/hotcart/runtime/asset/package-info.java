/** Finds files in the game's folder and in bundles' jars, parses settings, and writes files safely. */
@NullMarked
package dev.hotcart.runtime.asset;

import org.jspecify.annotations.NullMarked;
