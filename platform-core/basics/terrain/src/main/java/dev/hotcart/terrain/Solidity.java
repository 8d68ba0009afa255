package dev.hotcart.terrain;

import dev.hotcart.api.Problem;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;

/**
 * Who feels a shape. Terrain is kept in six planes: one for each of its {@link Sides}, on each of the two collision
 * layers.
 */
record Solidity(Sides sides, Layers layers) {
    static final Property<Boolean> ONE_WAY = Property.flag("oneWay", false);
    static final Property<Boolean> OPEN_TOP = Property.flag("openTop", false);
    static final Property<Layers> LAYER = Property.choice("layer", Layers.BOTH);
    static final int PLANES = 6;

    /** The sides that a shape is solid from. */
    enum Sides {
        ALL(0),
        TOP(2),
        ALL_BUT_TOP(4);

        private final int firstPlane;

        Sides(int firstPlane) {
            this.firstPlane = firstPlane;
        }

        int plane(int layer) {
            return firstPlane + (layer & 1);
        }
    }

    /** The collision layers that a shape is on. */
    enum Layers {
        A,
        B,
        BOTH
    }

    /** Reads the three properties. A wrong value is a {@link Problem}. */
    static Solidity of(Properties properties) {
        boolean oneWay = ONE_WAY.from(properties);
        boolean openTop = OPEN_TOP.from(properties);
        if (oneWay && openTop) {
            throw new Problem("it has both \"oneWay\" and \"openTop\", so it is solid from no side; set one to false");
        }
        Sides otherwise = openTop ? Sides.ALL_BUT_TOP : Sides.ALL;
        return new Solidity(oneWay ? Sides.TOP : otherwise, LAYER.from(properties));
    }

    static int plane(int layer, boolean oneWay) {
        return (oneWay ? Sides.TOP : Sides.ALL).plane(layer);
    }

    /** A bit for each plane that the shape is in. */
    int planes() {
        int a = layers == Layers.B ? 0 : 1 << sides.plane(0);
        int b = layers == Layers.A ? 0 : 1 << sides.plane(1);
        return a | b;
    }
}
