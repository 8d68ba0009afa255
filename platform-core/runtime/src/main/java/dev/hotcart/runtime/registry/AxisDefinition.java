package dev.hotcart.runtime.registry;

import dev.hotcart.api.host.Axis;

/** An axis, with the actions that it holds down on its two sides. An empty string is none. */
public record AxisDefinition(Axis source, String negative, String positive) {
    /** The action on the side of a value. */
    public String actionAt(double value) {
        return value < 0 ? negative : positive;
    }
}
