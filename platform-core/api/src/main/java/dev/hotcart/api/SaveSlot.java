package dev.hotcart.api;

import java.time.Instant;
import java.util.List;

/**
 * One of the player's {@link SaveSlots}, as it was when it was looked at.
 *
 * @param number from 1
 * @param level the path of the level that the save is in, or an empty string if there is no readable save
 * @param written when it was saved, or {@link Instant#EPOCH} if there is no readable save
 * @param own whether this game wrote it. A game with no {@code id} shares its slots with other games of its name, and
 *     with copies of itself in other folders.
 * @param ticks how long the game has been played
 * @param found what the {@link Findings} chain answered as it was saved
 */
public record SaveSlot(
        int number, State state, String level, Instant written, boolean own, long ticks, List<Findings.Found> found) {
    /** What a slot holds. */
    public enum State {
        EMPTY,
        SAVED,

        /** The latest save is damaged or gone, so the one before it opens. */
        RECOVERED,

        /** Neither save can be read, or a newer Hotcart wrote the latest. */
        DAMAGED,

        /** Another game of the same name has saved here, in a level that this game does not have. */
        FOREIGN
    }

    /** Whether there is a save here to play on from. */
    public boolean isPlayable() {
        return state == State.SAVED || state == State.RECOVERED;
    }
}
