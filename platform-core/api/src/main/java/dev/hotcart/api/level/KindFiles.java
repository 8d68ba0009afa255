package dev.hotcart.api.level;

import dev.hotcart.api.World;
import java.util.List;

/**
 * Reads a folder of assets in which each file describes a kind. The name that each method is given finds the file whoever asks,
 * as in {@code assets.find(folder + "/" + name + ".toml")}. A {@code Problem} refuses the level that needs the kind.
 */
@FunctionalInterface
public interface KindFiles {
    /** Runs once for each entity. It may be {@linkplain Spawn#isLate late}. */
    void spawn(World world, Spawn spawn, String name);

    /** Runs before {@link #spawn} if the kind has no Java spawner, in that one's place. It is never late. */
    default void create(World world, Spawn spawn, String name) {}

    /**
     * What {@link Kind#with} declares for other kinds. It must not change the world.
     *
     * @param coded whether the file extends a kind that has a Java spawner
     */
    default List<Property<?>> properties(World world, String name, boolean coded) {
        return List.of();
    }

    /** The picture that stands for the kind in Tiled. */
    default String icon(String name) {
        return "icons/" + name + ".png";
    }
}
