package dev.hotcart.basics.api.scene;

import dev.hotcart.api.Entity;

/**
 * Emitted when a line has been read or skipped, or a choice made: in a scene, at a sign or with a character.
 *
 * @param listener the player who read it, or {@link Entity#NONE}
 * @param source the sign, the character or whatever started the scene, or {@link Entity#NONE}
 * @param scene the scene's name, or an empty string
 * @param text the line or the question, untranslated
 * @param choice the id of the option that was chosen, or an empty string
 */
public record DialogueClosed(Entity listener, Entity source, String scene, String text, String choice) {}
