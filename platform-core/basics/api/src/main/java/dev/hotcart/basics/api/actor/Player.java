package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import java.util.Optional;

/** Marks the entity that the actions control. It has the same size under every side-view movement provider. */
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

    /** The object at which a level's first player starts. */
    public static Optional<MapObject> start(Level level) {
        return level.objects().stream()
                .filter(object -> object.type().strip().equalsIgnoreCase(KIND))
                .findFirst();
    }
}
