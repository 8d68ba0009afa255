/** Lives, and the places where one begins and ends: checkpoints, entrances, exits and pits. */
@NullMarked
package dev.hotcart.rules.life;

import org.jspecify.annotations.NullMarked;
