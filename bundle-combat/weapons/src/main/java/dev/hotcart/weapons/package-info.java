/**
 * Combat: attacks from any state under any movement, and the castle that goes round them.
 *
 * <p>The {@code armoury} reads weapons from files. An {@code attack} plays one's frames, and may throw a {@code
 * missile}. Either kind of weapon is an entity with a hitbox, which is all that {@code hit} knows of it. Players, and
 * each {@code enemy}, attack through the same event.
 */
@NullMarked
package dev.hotcart.weapons;

import org.jspecify.annotations.NullMarked;
