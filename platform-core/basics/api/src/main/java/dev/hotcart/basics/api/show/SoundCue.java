package dev.hotcart.basics.api.show;

import dev.hotcart.api.Names;
import dev.hotcart.basics.api.actor.Body;

/** The event that names a sound, and where it is made. Gameplay emits it whether or not anything listens. */
public record SoundCue(String name, double x, double y) {
    public SoundCue {
        name = Names.asset("sounds", name);
    }

    /** The name as it is for whoever asks: qualified only if the bare one would mean another bundle's. */
    @Override
    public String name() {
        return Names.shorten("sounds", name);
    }

    /** A cue at a body's centre. */
    public static SoundCue at(String name, Body body) {
        return new SoundCue(name, body.x, body.y);
    }
}
