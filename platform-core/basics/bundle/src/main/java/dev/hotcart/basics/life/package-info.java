/**
 * Being hurt, and dying.
 *
 * <p>The damage chain opens with {@code basics.invulnerability} and closes with {@code basics.hitPoints}. Only that last
 * link spends hit points, so a bundle that answers ahead of it replaces them and keeps everything else: knock-back
 * follows from {@code Hurt}, and death from {@code Died}, whoever emits them.
 */
@NullMarked
package dev.hotcart.basics.life;

import org.jspecify.annotations.NullMarked;
