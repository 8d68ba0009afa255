package dev.hotcart.terrain;

import dev.hotcart.api.Problem;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;

/**
 * Who feels a shape. Terrain is kept in four planes: full and one-way, for each of the two collision layers.
 *
 * @param oneWay whether it is solid from the top only
 */
record Solidity(boolean oneWay, Layers layers) {
    static final Property<Boolean> ONE_WAY = Property.flag("oneWay", false);
    static final Property<Layers> LAYER = Property.choice("layer", Layers.BOTH);
    static final int PLANES = 4;

    /** The collision layers that a shape is on. */
    enum Layers {
        A,
        B,
        BOTH
    }

    /** Reads the two properties. A wrong value is a {@link Problem}. */
    static Solidity of(Properties properties) {
        return new Solidity(ONE_WAY.from(properties), LAYER.from(properties));
    }

    static int plane(int layer, boolean oneWay) {
        return (layer & 1) + (oneWay ? 2 : 0);
    }

    /** A bit for each plane that the shape is in. */
    int planes() {
        int a = layers == Layers.B ? 0 : 1 << plane(0, oneWay);
        int b = layers == Layers.A ? 0 : 1 << plane(1, oneWay);
        return a | b;
    }
}
