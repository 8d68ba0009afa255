package dev.hotcart.basics.api.life;

import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;

/** Safe ground around the foot of an entity's body, such as a checkpoint's. Enemies turn back from it, and a player who rests on it is {@link Sheltered}. */
public final class Haven {
    /** How far it reaches across, and up and down, in pixels. With 0 it is no haven. */
    public double reach = 24;

    /** Whether a body has its feet on any safe ground. */
    public static boolean holds(World world, Body body) {
        Store<Haven> havens = world.store(Haven.class);
        for (int i = 0; i < havens.size(); i++) {
            Body place = world.find(havens.entity(i), Body.class);
            if (place != null && havens.at(i).covers(place, body, 0, 0)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a step would take a body onto safe ground, or further in. The way out is always open. */
    public static boolean bars(World world, Body body, double dx, double dy) {
        Store<Haven> havens = world.store(Haven.class);
        for (int i = 0; i < havens.size(); i++) {
            Body place = world.find(havens.entity(i), Body.class);
            if (place != null
                    && havens.at(i).covers(place, body, dx, dy)
                    && dx * (place.x - body.x) + dy * (place.bottom() - body.bottom()) > 0) {
                return true;
            }
        }
        return false;
    }

    private boolean covers(Body place, Body body, double dx, double dy) {
        return Math.abs(body.x + dx - place.x) < reach + body.halfWidth
                && Math.abs(body.bottom() + dy - place.bottom()) < reach;
    }
}
