package dev.hotcart.api;

/**
 * How many people a game is for, as {@code game.toml} says. Seats are numbered from 1.
 *
 * @param players how many play from the start
 * @param seats how many can play at once; if there are more seats than players, people may join and leave
 */
public record Seating(int players, int seats) {
    public static final int MOST_SEATS = 4;
    public static final Seating SOLO = new Seating(1, 1);

    /** Whether people may join and leave. */
    public boolean isOpen() {
        return seats > players;
    }

    /** Whether there is more than one seat. */
    public boolean isShared() {
        return seats > 1;
    }
}
