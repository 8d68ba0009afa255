/**
 * Turns bundles' data classes into values that hold no class, and back.
 *
 * <p>A value has three forms. Live, it is an object of the bundle's class. On a {@link dev.hotcart.runtime.data.Tape}
 * it is a run of words that a {@link dev.hotcart.runtime.data.Shape} describes; this is the fast form, for keyframes.
 * <em>Plain</em>, it is null, a {@code Boolean}, {@code Long}, {@code Double}, {@code String} or {@code Entity}, or a
 * list or sorted map of plain values; this is the form that is migrated, hashed and saved. Only a {@code Codec} holds a
 * class, so nothing else can keep a retired bundle alive.
 */
@NullMarked
package dev.hotcart.runtime.data;

import org.jspecify.annotations.NullMarked;
