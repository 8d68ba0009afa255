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

    /** What {@link Kind#with} declares for other kinds. */
    default List<Property<?>> properties(String name) {
        return List.of();
    }

    /** The picture that stands for the kind in Tiled. */
    default String icon(String name) {
        return "icons/" + name + ".png";
    }
}
