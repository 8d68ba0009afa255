/** What the host offers in place of a graphics or sound library: a canvas, input devices and a sound output. */
@NullMarked
package dev.hotcart.api.host;

import org.jspecify.annotations.NullMarked;
