/**
 * What there is to fight. Each enemy is a small brain in the think phase, which sets its body's velocity and emits the
 * same attack event as a player's button. What they share, such as health and lying hidden, is in {@code Enemies}.
 */
@NullMarked
package dev.hotcart.enemies;

import org.jspecify.annotations.NullMarked;
