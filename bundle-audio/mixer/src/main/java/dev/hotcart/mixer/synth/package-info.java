/**
 * A small synthesiser. A tune, or an effect, is tracks of notes on a grid of steps, and each track has an instrument.
 *
 * <p>A note's phase and loudness are formulas of time, with no oscillator to keep running. So a tune needs no rendering
 * beforehand and can be entered anywhere.
 */
@NullMarked
package dev.hotcart.mixer.synth;

import org.jspecify.annotations.NullMarked;
