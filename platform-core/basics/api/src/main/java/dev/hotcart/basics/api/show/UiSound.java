package dev.hotcart.basics.api.show;

import dev.hotcart.api.Names;
import dev.hotcart.api.View;

/**
 * The chain that the view runs to make a sound that has no place in the world, such as {@code menu-move}, {@code
 * menu-confirm}, {@code menu-back} or {@code dialogue-blip}. A mixer's link plays it; with no mixer, nothing happens.
 */
public record UiSound(View view, String name) {
    public UiSound {
        name = Names.asset("sounds", name);
    }

    /** The name as it is for whoever asks: qualified only if the bare one would mean another bundle's. */
    @Override
    public String name() {
        return Names.shorten("sounds", name);
    }
}
