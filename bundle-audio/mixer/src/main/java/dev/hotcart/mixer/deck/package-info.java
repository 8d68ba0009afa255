/** Turns a playlist into samples. Times are frames on the host's clock, and a sample of 1 is full scale. */
@NullMarked
package dev.hotcart.mixer.deck;

import org.jspecify.annotations.NullMarked;
