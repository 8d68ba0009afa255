package dev.hotcart.api.level;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** An object on a layer of the level. */
@ProviderType
public interface MapObject extends Shape {
    /** The object's position in {@link Level#objects}. */
    int index();

    /** Tiled's id, which object properties refer to, or 0 in a map too old to have ids. */
    int id();

    /** The object's name, or an empty string. */
    String name();

    boolean visible();

    double opacity();

    /** The point that Tiled gives as the object's position, and turns it around. */
    double anchorX();

    double anchorY();

    /** Degrees clockwise around the anchor. */
    double rotation();

    /** The object's box before it is turned. A tile object's picture is stretched over it. */
    Box box();

    /** A tile object's tile. */
    @Nullable
    Tile tile();

    /** A tile object's collision shapes, flipped, stretched and turned with it, in level pixels. */
    List<Shape> collision();

    /** A text object's content. */
    @Nullable
    Text text();

    /** Names the object as a message should, such as {@code object 12 "gate" at (320, 96)}. */
    String describe();

    /**
     * What a text object says.
     *
     * @param colour as {@code 0xAARRGGBB}
     * @param alignX 0 for left, 0.5 for centre, 1 for right
     * @param alignY 0 for top, 0.5 for centre, 1 for bottom
     */
    record Text(String content, int pixelSize, int colour, boolean wraps, double alignX, double alignY) {}
}
