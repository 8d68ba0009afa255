package dev.hotcart.basics.api.show;

import dev.hotcart.api.Names;

/**
 * The event that throws particles from a point.
 *
 * @param effect the name of an asset {@code particles/NAME.toml}
 */
public record Burst(String effect, double x, double y) {
    public Burst {
        effect = Names.asset("particles", effect);
    }

    /** The name as it is for whoever asks: qualified only if the bare one would mean another bundle's. */
    @Override
    public String effect() {
        return Names.shorten("particles", effect);
    }
}
