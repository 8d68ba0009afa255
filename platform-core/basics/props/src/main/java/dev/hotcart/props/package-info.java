/**
 * The things that a side-view level is furnished with, one kind to a class.
 *
 * <p>A prop is a component with a few counted stages. It acts on other bodies only through the contracts, such as {@code
 * Impulse}, {@code Solid} and {@code Hazard}, so it works under any movement provider. It picks its animation by setting
 * its sprite's resting tag, which leaves the pose chain to other bundles. Timings are constants here and never read
 * from the art, so a new sheet changes no game.
 */
@NullMarked
package dev.hotcart.props;

import org.jspecify.annotations.NullMarked;
