package dev.hotcart.mixer;

/** The latest {@code MusicCue}, which stands in for the level's music. */
final class CuedMusic {
    boolean active;
    String name = "";

    /** Where and when it came, to tell whether a rewind or a load has left it behind. */
    String level = "";

    long tick;

    /** The view's count of cuts when that was last looked at. */
    int cuts;
}
