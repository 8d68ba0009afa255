/** Declares the audio contract to the core. */
@NullMarked
package dev.hotcart.audio.contract;

import org.jspecify.annotations.NullMarked;
