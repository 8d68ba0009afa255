package dev.hotcart.api.level;

import org.osgi.annotation.versioning.ProviderType;

/** An outline drawn in Tiled: an object, or one of a tile's collision shapes. */
@ProviderType
public interface Shape {
    /** Which of Tiled's tools made a shape. */
    enum Form {
        RECTANGLE,
        ELLIPSE,
        CAPSULE,
        POLYGON,
        POLYLINE,
        POINT,
        TILE,
        TEXT
    }

    Form form();

    /** The shape's class, or an empty string. */
    String type();

    Properties properties();

    /**
     * The number of points on the outline, with rotation applied. Curves are cut into edges that each turn by about
     * one 256th of a circle. All forms but polylines and points are closed.
     */
    int points();

    double x(int point);

    double y(int point);

    /** The smallest upright box around the outline. */
    Box bounds();
}
