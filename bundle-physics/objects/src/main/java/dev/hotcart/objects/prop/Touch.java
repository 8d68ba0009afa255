package dev.hotcart.objects.prop;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.StateMachine;

/** How a player touches rings and enemies: with a box a little smaller than the body. */
public final class Touch {
    private static final int HALF_WIDTH = 8;

    /** How far the box is inside the head and the feet, in pixels. */
    private static final int INSET = 4;

    private Touch() {}

    /** The dead touch nothing. */
    public static boolean isAlive(World world, Entity player) {
        return !StateMachine.MOVEMENT.isIn(world, player, Movement.DEAD);
    }

    /** Whether a player touches the box of these half sizes around another body's centre. */
    public static boolean reaches(Body player, Body other, double halfWidth, double halfHeight) {
        return Math.abs(player.x - other.x) < HALF_WIDTH + halfWidth
                && player.top() + INSET < other.y + halfHeight
                && other.y - halfHeight < player.bottom() - INSET;
    }
}
