package dev.hotcart.objects.smash;

import dev.hotcart.api.Entity;
import dev.hotcart.basics.api.terrain.Direction;

/** A solid that gives way to an attacking player. */
final class Fragile {
    /** The least speed across that breaks it from the side, in pixels per tick. */
    double leastSpeed;

    boolean fromSide = true;
    boolean fromAbove = true;
    boolean fromBelow = true;

    /** The player to whom it gives way during this tick's move. */
    Entity attacker = Entity.NONE;

    /** Which way that player came at it. */
    Direction blow = Direction.DOWN;

    boolean givesTo(Direction direction) {
        return switch (direction) {
            case DOWN -> fromAbove;
            case UP -> fromBelow;
            case LEFT, RIGHT -> fromSide;
        };
    }
}
