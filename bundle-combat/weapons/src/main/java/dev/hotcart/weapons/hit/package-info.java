/**
 * Where hitboxes meet targets, at the end of the contact phase.
 *
 * <p>A target is anything with a body and health. A blow is the shared damage chain, so this package knows nothing of
 * weapons, shields or immunities.
 */
@NullMarked
package dev.hotcart.weapons.hit;

import org.jspecify.annotations.NullMarked;
