/**
 * Pixel fonts that kern themselves.
 *
 * <p>A font is a map from tokens to glyphs, read from grids of cells or from a BMFont file. A glyph knows how far its
 * fill reaches in each row, and that is all there is to kerning: no table of pairs is ever built. Rows are counted from
 * the base line, so pages of different sizes mix. Everything here is made from assets, and nothing is state.
 */
@NullMarked
package dev.hotcart.fonts;

import org.jspecify.annotations.NullMarked;
