/**
 * The one attack state, for every weapon, stance and attacker.
 *
 * <p>It lives in a state machine of its own, and holds movement back only through the claim chain. So the attacker
 * never leaves their movement state, and there is nothing to restore when the attack ends. In the think phase an attack
 * counts its tick and may throw; once bodies have moved, it finds its stance and puts the weapon in place.
 */
@NullMarked
package dev.hotcart.weapons.attack;

import org.jspecify.annotations.NullMarked;
