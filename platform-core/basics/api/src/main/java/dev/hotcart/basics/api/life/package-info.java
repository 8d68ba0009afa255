/**
 * Harm, death and what follows.
 *
 * <p>Whatever hurts runs the {@link dev.hotcart.basics.api.life.Damage} chain and knows nothing of shields or health.
 * Whatever protects is a link in that chain and knows nothing of weapons.
 */
@NullMarked
package dev.hotcart.basics.api.life;

import org.jspecify.annotations.NullMarked;
