/**
 * Reads Tiled maps and images, and writes the custom types of a Tiled project.
 *
 * <p>Every file, XML or JSON, first becomes a tree of {@code Node}s in the shape of Tiled's XML, so that one reader
 * serves both. A {@code Reading} lasts for one map: it reads each file once and counts what has been spent against the
 * {@code Limit}s. Nothing is kept from one map to the next, and any thread may read one.
 *
 * <p>Whatever is wrong with a file comes out as one {@link dev.hotcart.api.Problem}. What Tiled itself would open with
 * a gap in the picture is only a warning, unless the gap is a missing file.
 */
@NullMarked
package dev.hotcart.level;

import org.jspecify.annotations.NullMarked;
