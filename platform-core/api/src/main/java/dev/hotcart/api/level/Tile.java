package dev.hotcart.api.level;

import dev.hotcart.api.asset.Region;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** A tile of a tileset with one combination of flips. Cells that hold the same share one instance. */
@ProviderType
public interface Tile {
    /** The tile's class, or an empty string. */
    String type();

    /** The tile's properties, over those of its tileset. */
    Properties properties();

    /** The picture to show after this many milliseconds, before any flip. Null if its tileset has no such tile. */
    @Nullable
    Region picture(long millis);

    /**
     * The same rectangle of the tileset's outline image, or null. Outlines are drawn beneath all fills of a layer, so
     * that neighbours merge.
     */
    @Nullable
    Region outline(long millis);

    /** Whether x and y are exchanged. That comes before the other two flips. */
    boolean transposed();

    boolean flippedLeftRight();

    boolean flippedTopBottom();

    /** Where the picture goes in a tile layer, relative to its cell's top left corner. */
    Box box();

    /** The collision shapes in a tile layer, flipped and placed like the picture. */
    List<Shape> collision();
}
