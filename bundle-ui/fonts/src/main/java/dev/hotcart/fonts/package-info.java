/**
 * Pixel fonts that kern themselves.
 *
 * <p>A font is a stack of layers of glyphs, each read from a grid of cells, a BMFont file or a TTF file. A glyph from a
 * grid knows how far its fill reaches in each row, and that is all there is to its kerning. Imported ones keep their own
 * advances and pairs. Rows are counted from
 * the base line, so pages of different sizes mix. Everything here is made from assets, and nothing is state.
 */
@NullMarked
package dev.hotcart.fonts;

import org.jspecify.annotations.NullMarked;
