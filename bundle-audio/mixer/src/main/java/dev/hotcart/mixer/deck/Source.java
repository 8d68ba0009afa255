package dev.hotcart.mixer.deck;

/** A sound of which any stretch can be rendered at any time. Frames are the output's, counted from the sound's start. */
public interface Source {
    /** The length at its own speed, if it does not loop. */
    long frames();

    /** Does any slow work that rendering up to this frame needs. It is called on the game thread. */
    default void prepare(long frame) {}

    /** Adds frames, left then right, to the start of an array. */
    void render(long from, int count, double speed, boolean looping, float[] out);
}
