package dev.hotcart.weapons.missile;

import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;

/** The way that an attack points. From above, bodies are footprints, so weapons lie flat and heights count for nothing. */
public enum Aim {
    /** The way that the attacker faces, in a level that is seen from the side. */
    SIDE(0),

    /** The same, seen from above. */
    ACROSS(0),

    UP(-1),
    DOWN(1);

    private final int y;

    Aim(int y) {
        this.y = y;
    }

    /** The aim from above of one who looks up the picture (-1), across it (0) or down it (1). */
    public static Aim fromAbove(int y) {
        if (y == 0) {
            return ACROSS;
        }
        return y < 0 ? UP : DOWN;
    }

    public boolean isVertical() {
        return y != 0;
    }

    /** The part across the picture of a distance ahead. */
    public double x(Facing facing, double ahead) {
        return isVertical() ? 0 : facing.sign() * ahead;
    }

    /** The part down the picture of a distance ahead. */
    public double y(double ahead) {
        return y * ahead;
    }

    /** Sizes a box from its length along the aim, and its breadth. */
    public void size(Body box, double length, double breadth) {
        box.halfWidth = (isVertical() ? breadth : length) / 2;
        box.halfHeight = (isVertical() ? length : breadth) / 2;
    }

    /** How many degrees clockwise a picture that faces sideways must be turned. */
    public double turn(Facing facing) {
        return 90 * y * facing.sign();
    }
}
