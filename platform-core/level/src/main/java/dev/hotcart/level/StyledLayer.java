package dev.hotcart.level;

import dev.hotcart.api.host.Blend;
import dev.hotcart.api.level.Layer;
import dev.hotcart.api.level.Properties;

/** The part of {@link Layer} that its three kinds share. */
abstract class StyledLayer {
    private final LayerStyle style;
    private final int tint;

    StyledLayer(LayerStyle style) {
        this.style = style;
        this.tint = style.tint().argb();
    }

    public String name() {
        return style.name();
    }

    public String type() {
        return style.type();
    }

    public Properties properties() {
        return style.properties();
    }

    public boolean visible() {
        return style.visible();
    }

    public int tint() {
        return tint;
    }

    public Blend blend() {
        return style.blend();
    }

    public double offsetX() {
        return style.offsetX();
    }

    public double offsetY() {
        return style.offsetY();
    }

    public double parallaxX() {
        return style.parallaxX();
    }

    public double parallaxY() {
        return style.parallaxY();
    }

    @Override
    public String toString() {
        return "layer " + Node.quote(name());
    }
}
