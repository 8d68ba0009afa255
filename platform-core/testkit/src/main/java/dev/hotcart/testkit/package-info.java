/**
 * Tests that play the game: a real Felix, real jars, a level, inputs, then an assertion.
 *
 * <pre>{@code
 * @RegisterExtension
 * final TestGame game = new TestGame();
 *
 * @Test
 * void aJumpLeavesTheGround() {
 *     game.level(new TestLevel(40, 20).solid(0, 160, 640, 32).point("player", 100, 160));
 *     game.run("hold jump 5", "expect player.grounded == false");
 * }
 * }</pre>
 */
@NullMarked
package dev.hotcart.testkit;

import org.jspecify.annotations.NullMarked;
