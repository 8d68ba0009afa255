/**
 * Shaders and what is made of them: filters from levels and settings, shock waves, and transitions between levels. All of it is
 * the view's, so none of it changes how a game plays.
 */
@NullMarked
package dev.hotcart.display.effect;

import org.jspecify.annotations.NullMarked;
