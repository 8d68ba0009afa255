package dev.hotcart.api.level;

import dev.hotcart.api.asset.Asset;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** One orthogonal Tiled map. */
@ProviderType
public interface Level {
    /** The map's file. Paths in its properties are relative to it. */
    Asset file();

    int tileWidth();

    int tileHeight();

    /** The map's extent in pixels. An infinite map's is measured from what it holds. */
    Box bounds();

    /** The background colour as {@code 0xAARRGGBB}, or 0 if the map has none. */
    int background();

    /** The position of the view's centre at which no layer is shifted by parallax. */
    double parallaxOriginX();

    double parallaxOriginY();

    /** Whether each row of tiles is painted from its right end, which matters where they overlap. */
    boolean paintsFromRight();

    /** Whether rows of tiles are painted from the bottom. */
    boolean paintsFromBottom();

    Properties properties();

    /** All layers but groups, back to front, hidden ones included. */
    List<Layer> layers();

    /** The objects of all layers in file order, hidden ones included. */
    List<MapObject> objects();
}
