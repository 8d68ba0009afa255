/** Reads actors' files. Nothing here changes the world, apart from playing the effects that a file names. */
@NullMarked
package dev.hotcart.actors.file;

import org.jspecify.annotations.NullMarked;
