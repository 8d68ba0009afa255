package dev.hotcart.agility;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Stature;

/** The latest ledge that was looked for, and the room around it. */
final class Ledge {
    /** The corner. */
    double x;

    double y;

    /** The solid that it is the corner of, or {@link Entity#NONE}. */
    Entity solid = Entity.NONE;

    private final Feeler feeler = new Feeler();

    /** How far above the feet the hands of a hanging body are: a little below the top of its head. */
    static int handHeight(Stature size) {
        return size.height() - size.height() / 8;
    }

    /** Looks between two heights, and returns whether there is a ledge that the body has room to hang from. */
    boolean find(World world, Entity entity, Body body, int way, int reach, double from, double to) {
        double column = body.x + way * (body.halfWidth + reach + 0.5);
        y = feeler.floor(world, entity, body, column, from, to);
        // The edge of a map is no ledge, since the wall may go on in the next.
        if (Double.isNaN(y) || Feeler.isInNextMap(world, column, y - 1)) {
            return false;
        }
        // A top that slopes down to its corner meets the wall lower than where it was felt.
        x = feeler.face(world, entity, body, way, y + reach, reach);
        x = Double.isNaN(x) ? feeler.face(world, entity, body, way, y, reach) : x;
        solid = feeler.solid();
        Stature size = Stature.of(world, entity);
        return !Double.isNaN(x)
                && feeler.fits(world, entity, body, hangX(body, way), y + handHeight(size), size.height());
    }

    double hangX(Body body, int way) {
        return x - way * body.halfWidth;
    }

    /**
     * How far above the corner the feet must go for a body of some height to get on top, which is more than 0 on a
     * slope. It is -1 if there is no room.
     */
    int liftFor(World world, Entity entity, Body body, int way, int height) {
        for (int lift = 0; lift <= 2 * body.halfWidth; lift++) {
            if (feeler.fits(world, entity, body, x + way * body.halfWidth, y - lift, height)) {
                return feeler.fits(world, entity, body, hangX(body, way), y - lift, height) ? lift : -1;
            }
        }
        return -1;
    }
}
