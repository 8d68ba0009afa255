/** One log for the core, the bundles, Felix and jMonkeyEngine, on standard error, with each line naming its source. */
@NullMarked
package dev.hotcart.runtime.log;

import org.jspecify.annotations.NullMarked;
