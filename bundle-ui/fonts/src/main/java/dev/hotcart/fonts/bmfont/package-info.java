/**
 * Reads BMFont files. The text, XML and binary forms hold the same entries, so each is turned into those first, and
 * nothing after that knows the form.
 */
@NullMarked
package dev.hotcart.fonts.bmfont;

import org.jspecify.annotations.NullMarked;
