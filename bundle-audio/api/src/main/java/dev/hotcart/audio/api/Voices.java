package dev.hotcart.audio.api;

import java.util.List;

/** The service of the {@code voices} slot: how many effects sound at once, and which gives way. It keeps no state. */
public interface Voices {
    int count();

    /**
     * Picks the voice, counted from 0, for an effect whose caller named none, or -1 to drop the effect.
     *
     * @param voices what each voice is playing
     * @param lastUsed the voice that an effect was last started on, or -1
     */
    int choose(Voice wanted, List<Voice> voices, int lastUsed);

    /**
     * An effect on a voice.
     *
     * @param sound its name, or an empty string for a free voice
     * @param age how long it has played, in frames of sound
     */
    record Voice(String sound, int priority, long age) {
        public boolean isFree() {
            return sound.isEmpty();
        }
    }
}
