package dev.hotcart.api;

import java.util.List;

/**
 * Told to {@linkplain Parts#watch watchers} when a command that was {@linkplain View#request requested} has failed. The
 * world never hears it.
 *
 * @param words the command and its arguments
 * @param reason what was logged, as plain text
 */
public record RequestFailed(List<String> words, String reason) {
    public RequestFailed {
        words = List.copyOf(words);
    }
}
