package dev.hotcart.api.level;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Where the present level lies among the other maps of a Tiled world. A map's id is the same wherever the game is installed, so
 * it can be kept in the world, and {@code World.travel} takes it in place of a path.
 */
@ProviderType
public interface Atlas {
    /**
     * One map of a world.
     *
     * @param name its file's, without the ending
     * @param box in the world's pixels
     */
    record Place(String id, String name, Box box) {}

    /** The present map, or null if it was not reached as part of a world. */
    @Nullable
    Place here();

    /** The id of the present world's file, or an empty string. */
    String world();

    /** The maps of the present world, in its file's order. Outside a world there are none. */
    List<Place> places();

    /** The map of the present world that has an id, or null. */
    @Nullable
    Place place(String id);

    /** The other map that covers a point, which is given in the present level's pixels, or null. */
    @Nullable
    Place neighbourAt(double x, double y);

    boolean hasVisited(Place place);

    /** Reads a map without going there, as a map screen may. It takes milliseconds, and a broken map is a {@code Problem}. */
    Level read(Place place);

    /** The same on another thread, for the view. The level is the caller's alone, and the world must not depend on when it comes. */
    CompletableFuture<Level> readLater(Place place);
}
