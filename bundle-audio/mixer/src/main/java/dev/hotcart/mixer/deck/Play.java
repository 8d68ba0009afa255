package dev.hotcart.mixer.deck;

import dev.hotcart.api.Entity;

/** One playing of a sound, as the view keeps it. */
public final class Play {
    /** A time that the deck will replace with the first frame that it has not yet rendered. */
    static final long SOON = -1;

    static final long NEVER = Long.MAX_VALUE;

    /** A fade of 5 ms: short enough to pass for a cut, and long enough not to click. */
    public static final int CUT = 240;

    /** What a sound is for, which decides its volume and whether it loops. */
    public enum Role {
        EFFECT,
        UI,
        MUSIC,
        /** Music that comes from an entity. */
        LOOP;

        public boolean isMusical() {
            return this == MUSIC || this == LOOP;
        }
    }

    /** Tells this playing from the others that have used the same object. It is 0 between them. */
    long serial;

    public Role role = Role.EFFECT;
    public String name = "";

    /** An effect's voice, from 0, or -1. */
    public int voice = -1;

    public int priority;
    public Entity emitter = Entity.NONE;
    public double speed = 1;

    /** What is left of the sound after distance, from 0 to 1. */
    public double nearness = 1;

    /** From -1, left, to 1. */
    public double pan;

    /** The share that walls take, from 0 to 1. */
    public double muffling;

    /** Whether it is made under water. */
    public boolean submerged;

    long start = SOON;
    int fadeIn;

    /** When it begins to fade out. */
    long stop = NEVER;

    int fadeOut;

    /** When it has fallen silent. */
    long end = NEVER;

    void begin(long number, Role purpose, String sound, int fade) {
        serial = number;
        role = purpose;
        name = sound;
        voice = -1;
        priority = 0;
        emitter = Entity.NONE;
        speed = 1;
        nearness = 1;
        pan = 0;
        muffling = 0;
        submerged = false;
        start = SOON;
        fadeIn = fade;
        stop = NEVER;
        end = NEVER;
    }

    /** Whether it is playing or about to, and has not been told to stop. */
    public boolean isOn(long now) {
        return serial != 0 && stop == NEVER && now < end;
    }

    public long age(long now) {
        return start == SOON ? 0 : now - start;
    }

    public void fadeOut(int frames) {
        stop = SOON;
        fadeOut = Math.max(CUT, frames);
        if (start == SOON) {
            serial = 0;
        }
    }

    /** Fixes the times that were left open, and frees the object once there is nothing more to hear. */
    void settle(long now, long sourceFrames) {
        start = start == SOON ? now : start;
        stop = stop == SOON ? now : stop;
        end = role.isMusical() ? NEVER : start + (long) Math.ceil(sourceFrames / speed);
        if (stop != NEVER) {
            end = Math.min(end, stop + fadeOut);
        }
        if (end <= now || stop <= start) {
            serial = 0;
        }
    }
}
