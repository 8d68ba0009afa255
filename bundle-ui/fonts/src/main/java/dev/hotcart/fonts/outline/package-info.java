/**
 * Reads TTF and OTF files with FontBox, and fills their shapes with Java 2D. Neither asks the system for fonts or for
 * FreeType, so text is the same on every machine, and an export needs nothing installed. Lengths are in ems.
 */
@NullMarked
package dev.hotcart.fonts.outline;

import org.jspecify.annotations.NullMarked;
