/** Finds sounds by name, and plays recordings at any rate. */
@NullMarked
package dev.hotcart.mixer.sound;

import org.jspecify.annotations.NullMarked;
