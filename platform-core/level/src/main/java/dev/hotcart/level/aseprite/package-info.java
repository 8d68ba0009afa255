/**
 * Decodes the files that Aseprite saves.
 *
 * <p>A file is a header and then frames, each a list of chunks. {@code AsepriteFile} reads the chunks into layers, cels,
 * tilesets and palettes, and a {@code Flattening} paints one frame from them. Colours are {@code 0xAARRGGBB}, not
 * premultiplied, and are rounded as Aseprite rounds them, so a frame equals its export pixel for pixel.
 *
 * <p>Chunks that change no pixel, such as user data and colour profiles, are stepped over. Whatever is wrong with a file
 * comes out as one {@link dev.hotcart.api.Problem}.
 */
@NullMarked
package dev.hotcart.level.aseprite;

import org.jspecify.annotations.NullMarked;
