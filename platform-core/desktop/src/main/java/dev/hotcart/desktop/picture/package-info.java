/**
 * Turns calls on a canvas into pixels.
 *
 * <p>A {@link dev.hotcart.desktop.picture.Drawing} needs no graphics card. Its pen reduces every sprite, shape and
 * letter to quads in picture pixels, y down, and drops those that cannot be seen. Quads that follow each other with the
 * same place in the order, texture, blend and clip make a <em>run</em>. The {@link
 * dev.hotcart.desktop.picture.Painter} sorts the runs, uploads them as one mesh and makes a draw call only where the
 * texture, blend or clip changes. Shapes use no texture, so they join any call. Once the arrays have grown to fit the
 * scene, none of this allocates.
 *
 * <p>A coordinate that is not a number draws nothing. Any other bad argument throws before it is recorded.
 */
@NullMarked
package dev.hotcart.desktop.picture;

import org.jspecify.annotations.NullMarked;
