/**
 * Jars, and their life inside Felix. No other package sees an OSGi type.
 *
 * <p>A bundle is never updated in place. Each version is installed beside the others under a fresh location, resolved
 * against only the bundles that it will live with, and uninstalled once nothing uses it.
 */
@NullMarked
package dev.hotcart.runtime.bundle;

import org.jspecify.annotations.NullMarked;
