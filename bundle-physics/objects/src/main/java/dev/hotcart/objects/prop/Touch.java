package dev.hotcart.objects.prop;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.actor.Stature;

/** How a player touches rings and enemies: with a box a little smaller than the body. */
public final class Touch {
    /** How far the box is inside the head and the feet, as a share of the height. */
    private static final double INSET = 0.1;

    private Touch() {}

    /** The dead touch nothing. */
    public static boolean isAlive(World world, Entity player) {
        return !StateMachine.MOVEMENT.isIn(world, player, Movement.DEAD);
    }

    /** Whether a player touches the box of these half sizes around another body's centre. */
    public static boolean reaches(Body player, Stature size, Body other, double halfWidth, double halfHeight) {
        double inset = INSET * size.height();
        return Math.abs(player.x - other.x) < size.width() / 2.0 - 1 + halfWidth
                && player.top() + inset < other.y + halfHeight
                && other.y - halfHeight < player.bottom() - inset;
    }
}
