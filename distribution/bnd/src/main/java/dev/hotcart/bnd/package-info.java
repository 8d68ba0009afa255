/**
 * What {@code hotcart build} and a project's Maven build must do alike, so that their jars have the same content. Both load it
 * into bnd, so it uses nothing but bnd and the JDK.
 */
@NullMarked
package dev.hotcart.bnd;

import org.jspecify.annotations.NullMarked;
