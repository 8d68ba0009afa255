package dev.hotcart.api;

/**
 * A line of the log, or one that a {@linkplain View#request request} has printed.
 *
 * @param number counts the game's messages from 1, so that a reader can tell which are new
 */
public record Message(long number, Sort sort, String text) {
    /** Where a message comes from, or how grave it is. */
    public enum Sort {
        RESULT,
        NEWS,
        WARNING,
        ERROR
    }
}
