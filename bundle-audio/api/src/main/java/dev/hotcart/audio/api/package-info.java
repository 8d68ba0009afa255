/**
 * What other bundles may know of the mixer. Gameplay needs none of it: a {@code SoundCue} from basics plays the asset
 * {@code sounds/NAME}, as {@code .toml}, {@code .wav} or {@code .ogg}.
 */
@NullMarked
package dev.hotcart.audio.api;

import org.jspecify.annotations.NullMarked;
