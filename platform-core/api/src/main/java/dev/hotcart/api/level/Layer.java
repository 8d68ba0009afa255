package dev.hotcart.api.level;

import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Blend;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** A layer, with the effects of the groups around it already applied. */
@ProviderType
public sealed interface Layer {
    String name();

    /** The layer's class, or else that of the nearest group that has one, or an empty string. */
    String type();

    /** The layer's properties, over those of its groups. */
    Properties properties();

    boolean visible();

    /** The tint as {@code 0xAARRGGBB}, with the opacity multiplied into its alpha. */
    int tint();

    Blend blend();

    /** The shift of tiles and images, in pixels. Objects have it in their coordinates already. */
    double offsetX();

    double offsetY();

    /** 1 moves with the level, and 0 is pinned to the screen. */
    double parallaxX();

    double parallaxY();

    /** A grid of tiles. */
    @ProviderType
    non-sealed interface Tiles extends Layer {
        /** The first column that may hold a tile. It is negative in some infinite maps. */
        int firstColumn();

        int firstRow();

        int columns();

        int rows();

        /** The tile in a cell, or null if it is empty or outside the layer. */
        @Nullable
        Tile tile(int column, int row);

        /** The smallest box, relative to a cell's top left corner, around every tile's picture and collision shapes. */
        Box reach();

        /** The first cell that holds each different tile. It is how to see them all without visiting every cell. */
        List<Cell> samples();

        /** A tile and where it is. */
        record Cell(int column, int row, Tile tile) {}
    }

    /** One picture, perhaps repeated. */
    @ProviderType
    non-sealed interface Picture extends Layer {
        @Nullable
        Region picture();

        boolean repeatX();

        boolean repeatY();
    }

    /** Objects. */
    @ProviderType
    non-sealed interface Things extends Layer {
        /** The layer's objects in the order they are painted. */
        List<MapObject> objects();
    }
}
