/**
 * What an attacking player destroys. Rebounds change the body's velocity in place: an impulse would end the jump, and
 * letting go of the button must still cut a rebound short.
 */
@NullMarked
package dev.hotcart.objects.smash;

import org.jspecify.annotations.NullMarked;
