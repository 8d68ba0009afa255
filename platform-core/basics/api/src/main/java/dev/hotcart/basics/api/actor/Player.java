package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Call;
import dev.hotcart.api.Entity;
import dev.hotcart.api.Seating;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import java.util.Optional;

/** Marks an entity that a person steers. The sizes here are the usual ones; ask {@link Stature} for its own. */
public final class Player {
    public static final String KIND = "player";
    public static final int WIDTH = 18;
    public static final int HEIGHT = 40;

    /** The height when crouching or rolling. */
    public static final int LOW_HEIGHT = 30;

    /** The seat whose input steers it, from 1. It is 0 for one that has just been spawned and has none yet. */
    public int seat = 1;

    /** The player in the lowest seat, or {@link Entity#NONE}. A rule should hold for every player, so it has no use for this. */
    public static Entity in(World world) {
        Entity first = Entity.NONE;
        for (int seat = Seating.MOST_SEATS; seat > 0; seat--) {
            Entity player = at(world, seat);
            first = player.equals(Entity.NONE) ? first : player;
        }
        return first;
    }

    /** The player in a seat, or {@link Entity#NONE}. */
    public static Entity at(World world, int seat) {
        Store<Player> players = world.store(Player.class);
        for (int i = 0; i < players.size(); i++) {
            if (players.at(i).seat == seat) {
                return players.entity(i);
            }
        }
        return Entity.NONE;
    }

    /** The player whom a command names in an optional argument, or else the first. */
    public static Entity meant(World world, Call call, int index) {
        return call.arguments().size() > index ? call.entity(index) : in(world);
    }

    /** What the player in a seat is called, in a game that has several. */
    public static String nameAt(int seat) {
        return seat == 1 ? KIND : KIND + seat;
    }

    /** The colour that tells a seat's player from the others, as {@code 0xAARRGGBB}. */
    public static int colourAt(int seat) {
        return switch (seat) {
            case 2 -> 0xFF6FC3FF;
            case 3 -> 0xFF8FE36B;
            case 4 -> 0xFFFF8FC8;
            default -> 0xFFFFD45E;
        };
    }

    /** Makes what is down in a player's seat no new press to them, as when they arrive or come back to life. */
    public static void holdOver(World world, Entity entity) {
        Player player = world.find(entity, Player.class);
        Controls controls = world.find(entity, Controls.class);
        if (player != null && player.seat > 0 && controls != null) {
            world.input(player.seat).actions().forEach(controls::holdOver);
        }
    }

    /** The player nearest to a body, or {@link Entity#NONE}. */
    public static Entity nearest(World world, Body from) {
        return nearest(world, from.x, from.y);
    }

    /** The player nearest to a point, alive or not, or {@link Entity#NONE}. */
    public static Entity nearest(World world, double x, double y) {
        Store<Player> players = world.store(Player.class);
        Entity nearest = Entity.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < players.size(); i++) {
            Body body = world.find(players.entity(i), Body.class);
            double square = body == null ? least : (body.x - x) * (body.x - x) + (body.y - y) * (body.y - y);
            if (square < least) {
                least = square;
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
