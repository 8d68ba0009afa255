package dev.hotcart.mixer.deck;

/** The buses' volumes and the water, which act on sounds that are already playing. All are from 0 to 1. */
public final class Levels {
    public double effects;
    public double ui;
    public double music;
    public double loops;

    /** The share of a sound that water takes. */
    public double water;

    /** Whether the listener is under water. */
    public boolean submerged;

    double volume(Play play) {
        return switch (play.role) {
            case EFFECT -> effects;
            case UI -> ui;
            case MUSIC -> music;
            case LOOP -> loops;
        };
    }

    /** The share of a sound that gets through both walls and water. */
    double clarity(Play play) {
        boolean wet = play.role != Play.Role.UI && (submerged || play.submerged);
        return (1 - play.muffling) * (wet ? 1 - water : 1);
    }
}
