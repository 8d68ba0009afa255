package dev.hotcart.basics.api.show;

import dev.hotcart.basics.api.actor.Body;

/** The event that names a sound, and where it is made. Gameplay emits it whether or not anything listens. */
public record SoundCue(String name, double x, double y) {
    /** A cue at a body's centre. */
    public static SoundCue at(String name, Body body) {
        return new SoundCue(name, body.x, body.y);
    }
}
