package dev.hotcart.terrain;

import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Tile;
import org.jspecify.annotations.Nullable;

/** Reads the property {@code angle}, which is in degrees clockwise, and turns it as its shape is flipped and turned. */
record StatedAngle(@Nullable Tile tile, double rotation) {
    static final int NONE = -1;

    /** The editor offers it as text, so that it can be left empty: 0 is an angle too. */
    static final Property<String> PROPERTY = Property.text("angle", "");

    private static final Property<Double> DEGREES = Property.number(PROPERTY.name(), Double.NaN);

    /** The angle in 256ths of a turn, or {@link #NONE}. A wrong value is a {@link Problem}. */
    int from(Properties properties) {
        double degrees = DEGREES.from(properties);
        if (Double.isNaN(degrees)) {
            return NONE;
        }
        if (tile != null) {
            degrees = tile.transposed() ? 270 - degrees : degrees;
            degrees = tile.flippedLeftRight() ? -degrees : degrees;
            degrees = tile.flippedTopBottom() ? 180 - degrees : degrees;
        }
        return Angles.ofDegrees(degrees + rotation);
    }
}
