package dev.hotcart.runtime.past;

/**
 * Whose doing a fault is, where the stack would name somebody else.
 *
 * @param deed the rest of the sentence, as in "wrote NaN to player.body.y in blow"
 * @param position the first step that must be undone
 */
public record Verdict(String bundle, String deed, long position) {}
