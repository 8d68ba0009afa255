package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import java.util.Optional;

/** Marks the entity that the actions control. The sizes here are the usual ones; ask {@link Stature} for its own. */
public final class Player {
    public static final String KIND = "player";
    public static final int WIDTH = 18;
    public static final int HEIGHT = 40;

    /** The height when crouching or rolling. */
    public static final int LOW_HEIGHT = 30;

    /** The first player, or {@link Entity#NONE}. */
    public static Entity in(World world) {
        Store<Player> players = world.store(Player.class);
        return players.size() == 0 ? Entity.NONE : players.entity(0);
    }

    /** The player nearest to a body, or {@link Entity#NONE}. */
    public static Entity nearest(World world, Body from) {
        Store<Player> players = world.store(Player.class);
        Entity nearest = Entity.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < players.size(); i++) {
            Body body = world.find(players.entity(i), Body.class);
            if (body != null && StrictMath.hypot(body.x - from.x, body.y - from.y) < least) {
                least = StrictMath.hypot(body.x - from.x, body.y - from.y);
                nearest = players.entity(i);
            }
        }
        return nearest;
    }

    /** The object at which a level's first player starts. */
    public static Optional<MapObject> start(Level level) {
        return level.objects().stream()
                .filter(object -> object.type().strip().equalsIgnoreCase(KIND))
                .findFirst();
    }
}
