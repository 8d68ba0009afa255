package dev.hotcart.level;

import dev.hotcart.api.host.Blend;
import dev.hotcart.api.level.Properties;

/**
 * What every kind of layer has, combined with the groups around it.
 *
 * @param tint with the opacity in its alpha, kept unrounded while groups multiply it
 */
record LayerStyle(
        String name,
        String type,
        Properties properties,
        boolean visible,
        Tint tint,
        Blend blend,
        double offsetX,
        double offsetY,
        double parallaxX,
        double parallaxY) {
    /** The style around a map's outermost layers. */
    static final LayerStyle NEUTRAL =
            new LayerStyle("", "", Properties.NONE, true, new Tint(1, 1, 1, 1), Blend.NORMAL, 0, 0, 1, 1);

    /** Channels from 0 to 1. */
    record Tint(double alpha, double red, double green, double blue) {
        Tint times(int argb, double opacity) {
            return new Tint(
                    alpha * channel(argb, 24) * opacity,
                    red * channel(argb, 16),
                    green * channel(argb, 8),
                    blue * channel(argb, 0));
        }

        int argb() {
            return (level(alpha) << 24) | (level(red) << 16) | (level(green) << 8) | level(blue);
        }

        private static double channel(int argb, int shift) {
            return ((argb >>> shift) & 0xff) / 255.0;
        }

        private static int level(double channel) {
            return (int) Math.round(channel * 255);
        }
    }

    /** The style of a layer or group that lies directly inside this one. */
    LayerStyle inner(Node layer, Library library) {
        PropertyReader reader = library.properties();
        // Before Tiled 0.15 an image layer's position was its x and y.
        boolean positioned = layer.tag().equals("imagelayer") && !layer.has("offsetx") && !layer.has("offsety");
        return new LayerStyle(
                layer.label("name"),
                layer.has("class") ? layer.label("class").strip() : type,
                reader.merge(reader.withDefaults(layer, "layer"), properties, layer),
                layer.flag("visible", true) && visible,
                tint.times(layer.colour("tintcolor", 0xffffffff), opacityOf(layer)),
                blendOf(layer, library.reading()),
                offsetX + layer.number(positioned ? "x" : "offsetx", 0),
                offsetY + layer.number(positioned ? "y" : "offsety", 0),
                parallax(layer, "parallaxx", parallaxX),
                parallax(layer, "parallaxy", parallaxY));
    }

    static double opacityOf(Node node) {
        return Math.max(0, Math.min(1, node.number("opacity", 1)));
    }

    private static double parallax(Node layer, String attribute, double outer) {
        double factor = outer * layer.number(attribute, 1);
        if (Math.abs(factor) > Node.FARTHEST) {
            throw layer.wrong(attribute, "smaller");
        }
        return factor;
    }

    private Blend blendOf(Node layer, Reading reading) {
        return switch (layer.text("mode", "normal")) {
            case "normal" -> blend;
            case "add" -> Blend.ADD;
            case "multiply" -> Blend.MULTIPLY;
            case "screen" -> Blend.SCREEN;
            default -> {
                String mode = Node.quote(layer.text("mode"));
                reading.warn(layer, "the blend mode " + mode + " is drawn as normal; use add, multiply or screen");
                yield Blend.NORMAL;
            }
        };
    }
}
