/**
 * Scenes, which are files of steps, and the flags that a story keeps. Emit {@code StartScene} to play one, handle {@code
 * DialogueClosed} to learn what was chosen, and use {@code SceneStep.define} to add a word to the files.
 */
@NullMarked
package dev.hotcart.basics.api.scene;

import org.jspecify.annotations.NullMarked;
