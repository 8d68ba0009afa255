/**
 * The stealth domain: light, the senses, legs that find their way, and the guards who use them.
 *
 * <p>In a tick, errands are walked as actors think and move. Eyes then look at where everything has got to, ears hear
 * the tick's noises, and brains decide on what was sensed, so a guard reacts in the tick that it sees.
 */
@NullMarked
package dev.hotcart.guards;

import org.jspecify.annotations.NullMarked;
